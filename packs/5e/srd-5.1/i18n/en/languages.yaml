languages.abyssal.name: Abyssal
languages.celestial.name: Celestial
languages.common.name: Common
languages.deep-speech.name: Deep Speech
languages.draconic.name: Draconic
languages.dwarvish.name: Dwarvish
languages.elvish.name: Elvish
languages.giant.name: Giant
languages.gnomish.name: Gnomish
languages.goblin.name: Goblin
languages.halfling.name: Halfling
languages.infernal.name: Infernal
languages.orc.name: Orc
languages.primordial.name: Primordial
languages.sylvan.name: Sylvan
languages.undercommon.name: Undercommon
languages.druidic.name: Druidic
languages.thieves-cant.name: Thieves' Cant
