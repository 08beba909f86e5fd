//! Flying, shooting, collecting and being hit.

use std::assert_matches;

use super::*;

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn no_input_is_faster_than_the_top_speed(input in any_input()) {
        let mut bench = Bench::new();
        bench.hold(input, 1);
        prop_assert!(bench.ship().velocity.length() <= bench.ship().top_speed(input.focus) + 1e-3);
        prop_assert_eq!(Input::from(<(i8, i8, u8)>::from(input)), input);
    }
}

#[test]
fn a_finger_moves_the_ship_as_far_as_it_moved_and_the_edges_stop_it() {
    let mut bench = Bench::new();
    let movement = Vec2::new(2.5, -1.0);
    bench.hold(Input { steer: Steer::finger(movement, bench.ship().top_speed(false)), ..Input::default() }, 1);
    assert!(bench.ship().velocity.distance(movement) < 0.03);
    bench.hold(steering(Vec2::ONE), 200);
    assert_eq!(bench.ship().position, FIELD - SHIP_INSET);
}

#[test]
fn each_level_up_to_eight_has_more_shots_and_does_more_damage() {
    for (plane, switch_weapon) in Plane::ALL.into_iter().flat_map(|plane| [(plane, false), (plane, true)]) {
        let mut bench = Bench::new();
        bench.order(Command::Plane(plane));
        bench.order(Command::MoveEmitter(SHIP_START - Vec2::Y * 70.0));
        bench.hold(Input { switch_weapon, ..Input::default() }, 1);
        assert_eq!(bench.ship().weapon, if switch_weapon { Weapon::Spread } else { Weapon::Straight });
        let mut weaker = (0, 0.0);
        for level in 1..=MAX_LEVEL {
            assert_eq!(bench.ship().level, level);
            let fire = Input { fire: true, ..Input::default() };
            bench.hold(fire, 60);
            let second = |_| {
                bench.hold(fire, 60);
                bench.game.damage_per_second()
            };
            let damage: f32 = (0..7).map(second).sum();
            let shots = bench.ship().weapon.shots(level);
            assert!(shots > weaker.0 && damage > weaker.1, "{plane:?} at level {level}");
            weaker = (shots, damage);
            bench.collect(PickupKind::Upgrade);
        }
        assert_eq!(bench.ship().level, MAX_LEVEL);
        assert_matches!(bench.events.last(), Some(Event::Collected { surplus: true, .. }));
    }
}

#[test]
fn a_firewall_clears_every_hazard_and_none_in_stock_clears_nothing() {
    let mut bench = Bench::new();
    (0..3).for_each(|_| bench.order(Command::FireBullet));
    bench.hold(firewall(), 1);
    assert_eq!(bench.events, [Event::FirewallRaised { cleared: 3, saved: false }]);
    assert_eq!((bench.hazards(), bench.game.world().embers.len(), bench.ship().firewalls), (0, 3, 0));
    bench.order(Command::FireBullet);
    bench.hold(firewall(), 1);
    assert_eq!((bench.hazards(), bench.events.last()), (1, Some(&Event::Refused(Refusal::NoFirewall))));
    bench.collect(PickupKind::Firewall);
    assert_eq!((bench.ship().firewalls, bench.game.world().wall, bench.game.world().embers.len()), (1, None, 0));
}

#[test]
fn a_hit_costs_a_wingman_first_and_then_health_which_comes_back_at_zero() {
    let mut bench = Bench::new();
    bench.collect(PickupKind::Wingman);
    bench.order(sniper());
    bench.wait(100);
    assert_eq!((bench.ship().wingmen, bench.ship().health), ([None; 2], HERON.health));
    bench.wait_for(&Event::Hurt);
    assert_eq!((bench.ship().health, bench.ship().shield), (HERON.health - 1, SHIELD_AFTER_HIT));
    bench.wait_for(&Event::Repaired);
    assert_eq!((bench.ship().health, bench.game.hits()), (HERON.health, u32::from(HERON.health) + 1));
}

#[test]
fn a_firewall_saves_the_ship_for_a_few_ticks_after_a_hit() {
    for (delay, saved) in [(LAST_CHANCE - 1, true), (LAST_CHANCE, false)] {
        let mut bench = Bench::new();
        bench.order(sniper());
        bench.wait_for(&Event::Struck);
        bench.wait(delay);
        bench.hold(firewall(), 1);
        assert!(bench.events.contains(&Event::FirewallRaised { cleared: 1, saved }));
        assert_eq!(bench.ship().health == HERON.health, saved);
    }
}

#[test]
fn a_bullet_grazes_or_hits_once_however_fast_it_is() {
    for (aside, speed, hits, grazes) in [(0.0, 1, 1, 1), (0.0, 25, 1, 1), (15.0, 1, 0, 1), (40.0, 1, 0, 0)] {
        let mut bench = Bench::new();
        bench.order(Command::Invulnerable(true));
        bench.order(Command::MoveEmitter(EMITTER_START + Vec2::X * aside));
        let fire = format!("<fire><direction type='absolute'>180</direction><speed>{speed}</speed><bullet/></fire>");
        bench.order(Command::Loop(false));
        bench.order(Command::Run(program(&fire)));
        bench.wait(300);
        assert_eq!((bench.game.hits(), bench.game.grazes(), bench.hazards()), (hits, grazes, 0));
        assert_eq!((bench.ship().health, bench.game.is_running()), (HERON.health, false));
    }
}
