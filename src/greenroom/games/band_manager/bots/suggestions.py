def suggest(box, view):
    return None
