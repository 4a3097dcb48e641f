from greenroom.kernel.measures import Topic

SETS = Topic(
    "sets",
    "split",
    "How sets end",
    "How often does the crowd boo?",
    "The share of turns.",
    says="{value} of sets end in {lower}",
)
readings = [SETS.of("A bow", 7), SETS.of("A boo", 3)]
