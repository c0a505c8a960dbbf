id: fighting-styles.protection
type: fightingStyle
