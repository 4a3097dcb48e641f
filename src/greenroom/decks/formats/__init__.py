"""One reader for each file format. Each gives a `Sheet` of text cells."""
