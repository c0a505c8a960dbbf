subclasses.champion.name: Champion
subclasses.champion.description: Raw athletic power, and more critical hits.
subclasses.champion.choices.additional-fighting-style.prompt: Choose a second fighting style
subclasses.path-of-the-berserker.name: Path of the Berserker
subclasses.path-of-the-berserker.description: Rage with no thought for the cost.
