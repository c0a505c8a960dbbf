//! The numbers that 5E's attacks, saves and features give.

use crate::creatures::Creature;

#[test]
fn a_finesse_weapon_uses_the_ability_that_does_more_unless_told() {
    let scores = "abilities.str.base: 14, abilities.dex.base: 16";
    let mut barbarian = Creature::of_class("barbarian", 1, scores, &["rapier"], &[]);
    assert_eq!(barbarian.act("weapon-attack", "faces: [10, 4]").totals, [15, 7]);
    assert_eq!(barbarian.act("weapon-attack", "situational: { attackAbility: str }, faces: [10, 4]").totals, [14, 6]);
    barbarian.act("rage", "");
    assert_eq!(barbarian.act("weapon-attack", "faces: [10, 4]").totals, [14, 8]);
    assert_eq!(barbarian.act("weapon-attack", "situational: { attackAbility: dex }, faces: [10, 4]").totals, [15, 7]);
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

fn commoner(id: &str, values: &str) -> Creature {
    Creature::new(id, values, "")
}

#[test]
fn passive_perception_counts_advantage_and_disadvantage_once_each() {
    let mut hero = commoner("me", "");
    hero.affect("conditions.poisoned");
    hero.set("conditions.exhaustion", 1);
    assert_eq!(hero.value("senses.passivePerception"), 5);
    hero.affect("spells.foresight");
    assert_eq!(hero.value("senses.passivePerception"), 10);
}

#[test]
fn cover_and_long_range_are_asked() {
    let mut goblin = Creature::monster("goblin");
    let mut shoot = |switch: &str, faces: &str| {
        let script = format!("situational: {{ {switch} }}, faces: {faces}");
        goblin.act_on(&mut [&mut commoner("you", "")], "monster-attack of shortbow", &script).result
    };
    assert_eq!([shoot("cover: half", "[7]"), shoot("cover: half", "[8, 1]")], ["miss", "hit"]);
    assert_eq!([shoot("cover: three-quarters", "[10]"), shoot("longRange: true", "[19, 2]")], ["miss", "miss"]);
    let save = "params: { ability: dex }, situational: { cover: three-quarters }, faces: [10]";
    assert_eq!(commoner("me", "").act("saving-throw", save).totals, [15]);
}

#[test]
fn dodging_and_recklessness_reach_the_attacker_until_the_next_attack() {
    let mut goblin = Creature::monster("goblin");
    let mut barbarian = Creature::of_class("barbarian", 2, "", &["mace"], &[]);
    barbarian.act("dodge", "");
    assert_eq!(goblin.act_on(&mut [&mut barbarian], "monster-attack of scimitar", "faces: [19, 2]").result, "miss");
    barbarian.act("weapon-attack", "situational: { recklessAttack: true }, faces: [3, 10, 1]");
    assert_eq!(goblin.act_on(&mut [&mut barbarian], "monster-attack of scimitar", "faces: [2, 19, 1]").result, "hit");
    barbarian.act("weapon-attack", "faces: [10, 1]");
    assert!(barbarian.applied().is_empty());

    let mut monk = Creature::of_class("monk", 2, "", &[], &[]);
    monk.act("patient-defense", "");
    assert_eq!(monk.act("saving-throw", "params: { ability: dex }, faces: [3, 18]").totals, [18]);
}

#[test]
fn what_lasts_for_one_attack_ends_with_it() {
    let mut bear = Creature::monster("brown-bear");
    bear.affect("spells.vicious-mockery");
    assert_eq!(bear.act("monster-multiattack", "params: { targetAc: 30 }, faces: [9, 2, 9]").totals.len(), 2);
    assert!(bear.applied().is_empty());
    bear.affect("spells.guiding-bolt");
    Creature::monster("goblin").act_on(&mut [&mut bear], "monster-attack of scimitar", "faces: [2, 3]");
    assert!(bear.applied().is_empty());
}

#[test]
fn a_paladin_shares_her_auras() {
    let mut paladin = Creature::of_class("paladin", 10, "abilities.cha.base: 16", &[], &[]);
    let mut ally = commoner("ally", "");
    for _ in 0..2 {
        paladin.act_on(&mut [&mut ally], "share", "");
    }
    ally.affect("conditions.frightened");
    assert_eq!([ally.value("saves.dex"), paladin.value("saves.dex")], [3, 3]);
    assert_eq!(ally.act("ability-check", "params: { ability: str }, faces: [10]").totals, [10]);
}

#[test]
fn careful_and_heightened_spell_change_the_saves_against_one_spell() {
    let class = "{ id: class, item: '~:classes.sorcerer', state: { level: 5 }, choices: {
        '~:features.sorcerer.metamagic/options':
        [{ option: '~:metamagic.careful-spell' }, { option: '~:metamagic.heightened-spell' }] } }";
    let mut sorcerer = Creature::new("me", "", &format!("features: [{class}, {{ id: a, item: '~:spells.shatter' }}]"));
    let mut friend = commoner("friend", "");
    let mut foe = commoner("foe", "");
    sorcerer.act_on(&mut [&mut friend], "careful-spell", "");
    sorcerer.act_on(&mut [&mut friend, &mut foe], "cast-spell", "faces: [4, 4, 4, 2, 2]");
    assert_eq!([friend.value("hp.current"), foe.value("hp.current")], [26, 20]);
    sorcerer.act_on(&mut [&mut foe], "heightened-spell", "");
    sorcerer.act_on(&mut [&mut friend, &mut foe], "cast-spell", "faces: [4, 4, 4, 2, 19, 2]");
    assert_eq!([friend.value("hp.current"), foe.value("hp.current")], [14, 8]);
    assert!(sorcerer.applied().is_empty());
}

#[test]
fn ray_of_enfeeblement_halves_only_strength_attacks() {
    let mut orc = Creature::monster("orc");
    let mut fighter = Creature::of_class("fighter", 1, "abilities.str.base: 16", &["longsword"], &[]);
    let mut goblin = Creature::monster("goblin");
    for (attacker, attack, damage) in [
        (&mut orc, "monster-attack of greataxe", 4),
        (&mut fighter, "weapon-attack", 4),
        (&mut goblin, "monster-attack of scimitar", 7),
    ] {
        let mut target = commoner("you", "");
        attacker.affect("spells.ray-of-enfeeblement");
        attacker.act_on(&mut [&mut target], attack, "faces: [15, 5]");
        assert_eq!(target.value("hp.current"), 32 - damage, "{attack}");
    }
}

#[test]
fn spells_leave_the_condition_that_they_should() {
    let mut bard = Creature::of_class("bard", 3, "", &[], &["heat-metal", "blindness-deafness"]);
    let mut knight = commoner("knight", "");
    bard.act_on(&mut [&mut knight], "cast-spell of heat-metal", "faces: [1, 1, 19]");
    assert_eq!(knight.act("unarmed-strike", "faces: [19, 2]").totals[0], 4);
    bard.act_on(&mut [&mut knight], "end-concentration", "");
    bard.act_on(&mut [&mut knight], "cast-spell of blindness-deafness", "options: [deafen], faces: [2]");
    assert_eq!(knight.applied(), ["conditions.deafened"]);
}

#[test]
fn healing_spells_give_the_right_hit_points() {
    let spells = ["mass-heal", "heroes-feast", "mass-healing-word"];
    let mut cleric = Creature::of_class("cleric", 17, "", &[], &spells);
    let mut giant = commoner("giant", "hp.base: 691, hp.current: 1");
    let mut hero = commoner("hero", "hp.current: 2");
    let mut ghoul = commoner("ghoul", "hp.current: 1, creature.type: undead");
    cleric.act_on(&mut [&mut hero, &mut giant, &mut ghoul], "cast-spell of mass-heal", "");
    assert_eq!([&giant, &hero, &ghoul].map(|own| own.value("hp.current")), [691, 12, 1]);

    cleric.act_on(&mut [&mut hero], "cast-spell of heroes-feast", "faces: [4, 5]");
    assert_eq!([hero.value("hp.current"), hero.value("hp.max")], [21, 41]);

    let mut hopeful = commoner("hopeful", "hp.current: 1");
    hopeful.affect("spells.beacon-of-hope");
    cleric.act_on(&mut [&mut hero, &mut hopeful, &mut ghoul], "cast-spell of mass-healing-word", "faces: [1]");
    assert_eq!([&hero, &hopeful, &ghoul].map(|own| own.value("hp.current")), [22, 5, 1]);
}

#[test]
fn magic_weapon_can_be_left_off_another_weapon() {
    let mut fighter = Creature::of_class("fighter", 1, "", &["mace"], &[]);
    fighter.affect("spells.magic-weapon");
    assert_eq!(fighter.act("weapon-attack", "faces: [10, 4]").totals, [13, 5]);
    assert_eq!(fighter.act("weapon-attack", "situational: { otherWeapon: true }, faces: [10, 4]").totals, [12, 4]);
}

#[test]
fn unarmored_defense_comes_from_the_first_class_to_give_it() {
    let armor_class = |first: &str, second: &str| {
        let classes =
            format!("features: [{{ id: a, item: '~:classes.{first}' }}, {{ id: b, item: '~:classes.{second}' }}]");
        Creature::new("me", "abilities.con.base: 14, abilities.wis.base: 18", &classes).value("combat.ac")
    };
    assert_eq!([armor_class("barbarian", "monk"), armor_class("monk", "barbarian")], [12, 14]);
}

#[test]
fn a_bulettes_target_makes_its_better_save() {
    let mut hero = commoner("me", "abilities.str.base: 18");
    Creature::monster("bulette").act_on(&mut [&mut hero], "monster-effect", "faces: [2, 2, 2, 2, 2, 2, 12]");
    assert_eq!((hero.value("hp.current"), hero.applied().len()), (22.into(), 0));
}
