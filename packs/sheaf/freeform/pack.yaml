# What a character with only cards pins. It has no rules.
id: sheaf-freeform
version: 0.1.0
specVersion: 0.1.0
license: MIT
defaultLanguage: en
