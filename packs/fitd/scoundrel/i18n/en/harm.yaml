harm.harm.name: Harm
