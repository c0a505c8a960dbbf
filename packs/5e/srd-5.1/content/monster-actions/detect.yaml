id: monster-actions.detect
type: monsterAction
fields: { kind: legendary, skill: perception }
