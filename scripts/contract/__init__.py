"""Describes Greenroom's public surface as JSON, and compares it with the released one in `contract/`."""
