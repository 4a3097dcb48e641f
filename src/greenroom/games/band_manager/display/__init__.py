"""What the page needs beyond the view."""
