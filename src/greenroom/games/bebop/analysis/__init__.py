"""The lab's measures, and the features that the research interfaces use."""
