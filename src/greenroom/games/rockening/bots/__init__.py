"""The bots of each level. The expert builds on the casual bot, and the legend on the expert."""
