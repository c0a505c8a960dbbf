settings:
  rounding: floor
  roundIncoming: magnitude
  rollModifiers: { advantage: cancel }
  stacking:
    keys:
      source: highestOnly
      shield: highestOnly
      enlarge: highestOnly
      reduce: highestOnly
      evasion: highestOnly
