harm.harm.name: Harm
harm.beaten.name: Beaten
harm.beaten.description: What an interrogation leaves you with.
