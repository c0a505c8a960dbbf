trauma-conditions.cold.name: Cold
trauma-conditions.cold.description: Feelings and ties no longer reach you.
trauma-conditions.haunted.name: Haunted
trauma-conditions.haunted.description: Old horrors keep pulling you out of the present.
trauma-conditions.obsessed.name: Obsessed
trauma-conditions.obsessed.description: One person, pursuit or idea has taken you over.
trauma-conditions.paranoid.name: Paranoid
trauma-conditions.paranoid.description: Everyone might be the enemy.
trauma-conditions.reckless.name: Reckless
trauma-conditions.reckless.description: Your own safety has stopped mattering.
trauma-conditions.soft.name: Soft
trauma-conditions.soft.description: You have grown gentle, and it dulls your edge.
trauma-conditions.unstable.name: Unstable
trauma-conditions.unstable.description: Rage and despair arrive without warning.
trauma-conditions.vicious.name: Vicious
trauma-conditions.vicious.description: You look for reasons to hurt people.
