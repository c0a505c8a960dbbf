backgrounds.acolyte.name: Acolyte
backgrounds.acolyte.description: >-
  You served in a temple. Proficiency in Insight and Religion, and two more languages.
backgrounds.acolyte.choices.languages.prompt: Choose two languages
