"""The bots, and the suggestions that the page takes from them."""
