"""What one table's heavy work does to the others."""
