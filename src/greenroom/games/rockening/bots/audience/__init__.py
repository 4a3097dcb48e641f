"""The bots as an audience: what each likes, what they hear in a pitch, and how they vote."""
