id: monsters.steam-mephit.innate-spellcasting
type: monsterSpellcasting
fields: { ability: cha }
