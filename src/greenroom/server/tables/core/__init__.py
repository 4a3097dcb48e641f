"""A table's logic as pure functions: `decide`, `apply` and `timing`. It has no I/O and no clock."""
