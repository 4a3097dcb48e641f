"""Hints during a game, and the review after it."""

from fastapi import APIRouter

router = APIRouter(prefix="/api/tables/{table_id}")
