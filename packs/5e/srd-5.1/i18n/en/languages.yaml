languages.abyssal.name: Abyssal
languages.abyssal.description: Exotic. Spoken by demons, and written in Infernal script.
languages.celestial.name: Celestial
languages.celestial.description: Exotic. Spoken by angels and their kin, with a script of its own.
languages.common.name: Common
languages.common.description: The tongue of humans and of trade. Nearly everyone knows it.
languages.deep-speech.name: Deep Speech
languages.deep-speech.description: Exotic. Spoken by aboleths and cloakers, and never written.
languages.draconic.name: Draconic
languages.draconic.description: >-
  Exotic. Spoken by dragons, dragonborn and kobolds, with a script of its own.
languages.dwarvish.name: Dwarvish
languages.dwarvish.description: >-
  Spoken by dwarves. Giants, gnomes, goblins and orcs borrow its script.
languages.elvish.name: Elvish
languages.elvish.description: Spoken by elves, with a script of its own.
languages.giant.name: Giant
languages.giant.description: Spoken by giants and ogres, and written in Dwarvish script.
languages.gnomish.name: Gnomish
languages.gnomish.description: Spoken by gnomes, and written in Dwarvish script.
languages.goblin.name: Goblin
languages.goblin.description: >-
  Spoken by goblins, hobgoblins and bugbears, and written in Dwarvish script.
languages.halfling.name: Halfling
languages.halfling.description: Spoken by halflings, and written in Common script.
languages.infernal.name: Infernal
languages.infernal.description: Exotic. Spoken by devils and tieflings, with a script of its own.
languages.orc.name: Orc
languages.orc.description: Spoken by orcs, and written in Dwarvish script.
languages.primordial.name: Primordial
languages.primordial.description: >-
  Exotic. Spoken by elementals, in four dialects, and written in Dwarvish script.
languages.sylvan.name: Sylvan
languages.sylvan.description: Exotic. Spoken by the fey, and written in Elvish script.
languages.undercommon.name: Undercommon
languages.undercommon.description: >-
  Exotic. The trade tongue of the Underdark, written in Elvish script.
languages.druidic.name: Druidic
languages.druidic.description: Secret. Druids speak it, and leave hidden messages in it.
languages.thieves-cant.name: Thieves' Cant
languages.thieves-cant.description: Secret. The slang and signs that rogues hide in ordinary talk.
