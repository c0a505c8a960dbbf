# Who this pack is. Characters remember the ID and the version, so the ID never changes.
id: new-pack
version: 0.1.0
specVersion: 0.1.0

# An SPDX name. With CC-BY-4.0, add a `credit` line too.
license: CC0-1.0

# Every name is in i18n/<language>.yaml, never in the rules.
defaultLanguage: en

# To add to another game, name it here:
# dependencies: { 5e-srd-5.1: ^0.1.0 }
