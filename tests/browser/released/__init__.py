"""What release 0.1.0 left in a browser, which every later page must still read.

`browser.json` holds every key that its page can store, as that page wrote them, and one link of each form.
`greenroom.db` is the database that they refer to. Neither file may change.
"""
