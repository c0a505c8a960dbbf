//! The numbers that 5E's attacks, saves and features give.

use crate::creatures::Creature;

#[test]
fn a_finesse_weapon_uses_the_ability_that_does_more_unless_told() {
    let scores = "abilities.str.base: 14, abilities.dex.base: 16";
    let mut barbarian = Creature::of_class("barbarian", 1, scores, &["rapier"], &[]);
    assert_eq!(barbarian.act("weapon-attack", "faces: [10, 4]").totals, [13, 7]);
    assert_eq!(barbarian.act("weapon-attack", "situational: { attackAbility: str }, faces: [10, 4]").totals, [12, 6]);
    barbarian.act("rage", "");
    assert_eq!(barbarian.act("weapon-attack", "faces: [10, 4]").totals, [12, 8]);
    assert_eq!(barbarian.act("weapon-attack", "situational: { attackAbility: dex }, faces: [10, 4]").totals, [13, 7]);
}

#[test]
fn a_halfling_rerolls_one_d20_and_no_other_die() {
    let mut halfling = Creature::new("me", "", "features: [{ id: race, item: '~:races.halfling' }]");
    let save = "params: { ability: wis }";
    let both = format!("{save}, situational: {{ disadvantage: true }}, faces: [1, 1, 15]");
    assert_eq!(halfling.act("saving-throw", &both).totals, [1]);
    let both = format!("{save}, situational: {{ advantage: true }}, faces: [1, 1, 15]");
    assert_eq!(halfling.act("saving-throw", &both).totals, [15]);
    halfling.affect("spells.bless");
    let inspired = format!("{save}, situational: {{ bardicInspiration: d6 }}, faces: [9, 1, 1]");
    assert_eq!(halfling.act("saving-throw", &inspired).totals, [11]);
}

#[test]
fn dueling_needs_the_other_hand_free_of_weapons() {
    let damage = |others: &str, script: &str| {
        let class = "{ id: class, item: '~:classes.fighter',
            choices: { fighting-style: [{ option: '~:fighting-styles.dueling' }] } }";
        let sword = format!("{{ id: sword, item: '~:weapons.shortsword', equipped: true{others} }}");
        let mut fighter = Creature::new("me", "", &format!("features: [{class}], inventory: [{sword}]"));
        fighter.act("weapon-attack of sword", &format!("faces: [10, 4], {script}")).totals[1]
    };
    let with = |item: &str| format!(" }}, {{ id: other, item: '~:{item}', equipped: true");
    assert_eq!(damage("", ""), 6);
    assert_eq!(damage(", quantity: 2", "params: { offHand: true }"), 4);
    assert_eq!(damage(", quantity: 2", ""), 4);
    assert_eq!(damage(", quantity: 2", "situational: { otherHand: no-weapon }"), 6);
    assert_eq!(damage(&format!("{}, quantity: 4", with("weapons.javelin")), ""), 6);
    assert_eq!(damage(&with("weapons.longbow"), ""), 6);
    assert_eq!(damage(&with("weapons.scimitar"), ""), 4);
    assert_eq!(damage(&(with("armor.shield") + &with("weapons.dagger").replace("other", "spare")), ""), 6);
}

#[test]
fn a_flat_bonus_to_saves_is_shown_and_rolled_once() {
    let mut hero = Creature::new("me", "", "");
    hero.affect("spells.warding-bond");
    for ability in ["str", "dex", "con", "int", "wis", "cha"] {
        assert_eq!(hero.value(&format!("saves.{ability}")), 1);
    }
    assert_eq!(hero.act("saving-throw", "params: { ability: con }, faces: [10]").totals, [11]);
    hero.set("hp.current", 0);
    assert_eq!(hero.act("death-save", "faces: [9]").result, "success");
}

#[test]
fn danger_sense_applies_to_a_fireball_and_a_breath() {
    let mut barbarian = Creature::of_class("barbarian", 2, "", &[], &[]);
    let mut wizard = Creature::of_class("wizard", 5, "", &[], &["fireball"]);
    wizard.act_on(&mut [&mut barbarian], "cast-spell", "faces: [2, 2, 2, 2, 2, 2, 2, 2, 3, 18]");
    assert_eq!(barbarian.value("hp.current"), 24);
    let mut hound = Creature::monster("hell-hound");
    hound.act_on(&mut [&mut barbarian], "monster-effect", "faces: [2, 2, 2, 2, 2, 2, 3, 18]");
    assert_eq!(barbarian.value("hp.current"), 18);

    let unseen = "params: { ability: dex }, situational: { unseenDanger: true }, faces: [3]";
    assert_eq!(barbarian.act("spell-save", unseen).totals, [3]);
    let trap = "params: { ability: dex }, situational: { dangerSense: true }, faces: [3, 18]";
    assert_eq!(barbarian.act("saving-throw", trap).totals, [18]);
}

#[test]
fn a_dwarf_has_advantage_against_a_poison_spell_unasked() {
    let mut dwarf = Creature::new("dwarf", "", "features: [{ id: race, item: '~:races.dwarf' }]");
    let mut wizard = Creature::of_class("wizard", 1, "", &[], &["poison-spray"]);
    wizard.act_on(&mut [&mut dwarf], "cast-spell", "faces: [12, 3, 18]");
    assert_eq!(dwarf.value("hp.current"), 32);
}
