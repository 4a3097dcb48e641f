"""From a sheet of text cells to cards: its header, columns, cells and rows."""
