"""The editions that people keep: checking, storing and trying them."""
