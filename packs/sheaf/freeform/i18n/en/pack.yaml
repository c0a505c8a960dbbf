pack.name: Freeform
