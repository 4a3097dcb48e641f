"""The lab's measures, and the features for the research adapters."""
