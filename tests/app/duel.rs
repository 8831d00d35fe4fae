//! One test for each rule of the duel.

use std::f32::consts::{FRAC_PI_2, PI};
use std::time::Duration;

use hitlab::glam::{IVec2, Vec2, vec2};
use hitlab::internal::shown::originals::{Body, Controls, Shot, TOP_SPEED, heading};
use hitlab::internal::{
    Collider, DuelBug, HISTORY, HULLS, Hit, Lag, POOL, Pilot, Session, Settings, World,
};

const TICK: Duration = Duration::from_millis(10);
const QUIET: Settings = Settings {
    pilots: [Pilot::Keys; 2],
    collider: Collider::Circle,
    turn_rate: 1.0,
    is_variable: false,
    sweeps_shots: false,
    bug: None,
};
const IDLE: Controls =
    Controls { left: false, right: false, thrust: false, reverse: false, fire: false };
const FIRE: Controls = Controls { fire: true, ..IDLE };

fn run(world: &mut World, settings: Settings, keys: Controls, ticks: u32) -> Vec<Hit> {
    (0..ticks).flat_map(|_| world.update(keys, &settings, TICK)).collect()
}

fn after(keys: Controls, ticks: u32) -> World {
    let mut world = World::new(1);
    run(&mut world, QUIET, keys, ticks);
    world
}

fn live(world: &World) -> usize {
    world.pool.iter().filter(|shot| !shot.life.is_zero()).count()
}

fn shot_at(position: Vec2, owner: usize) -> Shot {
    Shot { body: Body { position, ..Body::default() }, life: Duration::from_secs(1), owner }
}

#[test]
fn both_ships_are_small_sprites_that_start_in_their_places_facing_down() {
    let world = World::new(1);
    assert_eq!(world.ships.map(|ship| ship.body.position), [vec2(160.0, 100.0), vec2(60.0, 50.0)]);
    for (ship, hull) in world.ships.iter().zip(&*HULLS) {
        assert!(heading(ship.rotation).abs_diff_eq(Vec2::Y, 1e-6));
        assert_eq!((ship.body.radius, hull.mask.size()), (8.0, IVec2::splat(16)));
    }
    assert!(
        heading(0.0).abs_diff_eq(Vec2::NEG_Y, 1e-6)
            && heading(FRAC_PI_2).abs_diff_eq(Vec2::X, 1e-6)
    );
}

#[test]
fn a_ship_leaves_wholly_before_it_comes_back() {
    for (from, to) in [
        (vec2(327.0, 207.0), vec2(327.0, 207.0)),
        (vec2(329.0, 209.0), vec2(-7.0, -7.0)),
        (vec2(-9.0, 50.0), vec2(327.0, 50.0)),
    ] {
        let mut world = World::new(1);
        world.ships[0].body.position = from;
        run(&mut world, QUIET, IDLE, 1);
        assert_eq!(world.ships[0].body.position, to);
    }
}

#[test]
fn turning_is_one_radian_a_second_and_adjustable() {
    assert!(
        (after(Controls { right: true, ..IDLE }, 100).ships[0].rotation - (PI + 1.0)).abs() < 1e-3
    );
    let mut world = World::new(1);
    run(&mut world, Settings { turn_rate: 3.0, ..QUIET }, Controls { left: true, ..IDLE }, 100);
    assert!((world.ships[0].rotation - (PI - 3.0)).abs() < 1e-3);
}

#[test]
fn reverse_is_half_of_thrust_and_speed_is_capped() {
    let velocity = |keys, ticks| after(keys, ticks).ships[0].body.velocity;
    let thrust = Controls { thrust: true, ..IDLE };
    let reverse = Controls { reverse: true, ..IDLE };
    assert!(
        velocity(thrust, 20).y > 0.0
            && velocity(thrust, 20).abs_diff_eq(-2.0 * velocity(reverse, 20), 1e-3)
    );
    assert!((velocity(thrust, 1000).length() - TOP_SPEED).abs() < 1e-3);
}

#[test]
fn a_ship_fires_at_most_every_300_ms() {
    assert_eq!([1, 30, 31, 60, 61].map(|ticks| after(FIRE, ticks).shots_fired), [1, 1, 2, 2, 3]);
}

#[test]
fn the_enemy_picks_one_of_five_actions_every_two_seconds() {
    let mut world = World::new(1);
    let settings = Settings { pilots: [Pilot::Keys, Pilot::Random], ..QUIET };
    let mut counts = [0; 5];
    for _ in 0..60 {
        let actions: Vec<Controls> =
            (0..200).map(|_| (run(&mut world, settings, IDLE, 1), world.controls[1]).1).collect();
        assert!(actions.iter().all(|action| *action == actions[0]));
        let Controls { left, right, thrust, reverse, fire } = actions[0];
        let flags = [left, right, thrust, reverse, fire];
        assert_eq!(flags.iter().filter(|&&flag| flag).count(), 1);
        counts[flags.iter().position(|&flag| flag).unwrap()] += 1;
    }
    assert!(counts.iter().all(|&count| count >= 5), "{counts:?}");
}

#[test]
fn a_shot_is_a_point_that_starts_clear_of_its_ship_and_outruns_it() {
    let shot = after(FIRE, 1).pool[0].body;
    assert!(shot.position.abs_diff_eq(vec2(160.0, 109.0), 1e-3));
    assert!(shot.radius == 0.0 && shot.velocity.length() > TOP_SPEED);
    for collider in [Collider::Circle, Collider::Compound, Collider::Mask] {
        let mut world = World::new(1);
        world.ships[0].body.position.y = 0.0;
        assert_eq!(
            run(&mut world, Settings { collider, ..QUIET }, Controls { thrust: true, ..FIRE }, 200),
            []
        );
    }
}

#[test]
fn a_shot_expires_after_two_seconds() {
    let mut world = after(FIRE, 1);
    run(&mut world, QUIET, IDLE, 199);
    assert_eq!(live(&world), 1);
    run(&mut world, QUIET, IDLE, 1);
    assert_eq!(live(&world), 0);
}

#[test]
fn an_empty_pool_means_no_shot_until_a_slot_is_free() {
    let mut world = World::new(1);
    world.pool = [shot_at(Vec2::ZERO, 1); POOL];
    run(&mut world, QUIET, FIRE, 99);
    assert_eq!((world.shots_fired, live(&world)), (0, 10));
    run(&mut world, QUIET, FIRE, 1);
    assert_eq!(world.shots_fired, 1);
}

#[test]
fn any_shot_hits_either_ship_and_that_is_logged_scores_and_explodes_it() {
    for (owner, victim) in [(0, 1), (1, 0), (0, 0), (1, 1)] {
        let mut world = World::new(1);
        let place = world.ships[victim].body.position + vec2(8.0, 0.0);
        world.pool[3] = shot_at(place, owner);
        assert_eq!(run(&mut world, QUIET, IDLE, 5), [Hit { victim, owner, place, time: TICK }]);
        assert_eq!((world.scores[1 - victim], world.scores[victim], live(&world)), (1, 0, 0));
        assert!(!world.ships[victim].wrecked.is_zero());
        run(&mut world, QUIET, IDLE, 120);
        assert!(world.ships[victim].wrecked.is_zero());
    }
}

#[test]
fn the_compound_and_the_mask_fit_closely_and_turn_with_the_ship() {
    let hits = |collider, rotation, offset| {
        let mut world = World::new(1);
        world.ships[0].rotation = rotation;
        world.pool[0] = shot_at(world.ships[0].body.position + offset, 1);
        !run(&mut world, Settings { collider, ..QUIET }, IDLE, 1).is_empty()
    };
    let nose_when_up = vec2(0.4, -4.5);
    let beside_it = vec2(4.5, -5.5);
    assert!(hits(Collider::Circle, 0.0, beside_it));
    for collider in [Collider::Compound, Collider::Mask] {
        assert!(
            hits(collider, 0.0, nose_when_up) && !hits(collider, 0.0, beside_it),
            "{collider:?}"
        );
        assert!(
            hits(collider, FRAC_PI_2, nose_when_up.perp())
                && !hits(collider, FRAC_PI_2, beside_it.perp()),
            "{collider:?}"
        );
    }
}

#[test]
fn each_classic_bug_does_what_its_step_says() {
    let faulty = |fault| Settings { bug: Some(fault), ..QUIET };
    let own_goal = run(&mut World::new(1), faulty(DuelBug::ShotFromCentre), FIRE, 1);
    assert!(matches!(own_goal[..], [Hit { victim: 0, owner: 0, .. }]));
    for (offset, hits) in [(vec2(-12.0, -12.0), 1), (vec2(3.0, 3.0), 0)] {
        let mut world = World::new(1);
        world.pool[0] = shot_at(world.ships[0].body.position + offset, 1);
        assert_eq!(run(&mut world, faulty(DuelBug::ColliderAtCorner), IDLE, 1).len(), hits);
    }
    let mut world = World::new(1);
    world.ships[0].body.velocity = vec2(50.0, 0.0);
    run(&mut world, faulty(DuelBug::NoDt), IDLE, 1);
    assert_eq!(world.ships[0].body.position.x, 210.0);
}

/// The worlds that reached the screen in a minute of the same inputs for each update.
fn fight(lag: &Lag, is_variable: bool) -> Vec<World> {
    let settings =
        Settings { pilots: [Pilot::Hunter, Pilot::Random], is_variable, turn_rate: 2.0, ..QUIET };
    let mut session = Session::new(7, settings, lag);
    session.play(Duration::from_secs(50), settings, lag, false, |update| Controls {
        thrust: update % 300 < 40,
        ..IDLE
    });
    session.history().iter().skip(1).map(|frame| frame.world.clone()).collect()
}

#[test]
fn the_same_inputs_give_the_same_fight_under_any_lag_only_with_the_fixed_loop() {
    for is_variable in [false, true] {
        let steady = fight(&Lag::default(), is_variable);
        assert!(
            steady.last().unwrap().scores.iter().sum::<u32>() >= 3,
            "a fight with no hits would prove little"
        );
        for (name, lag) in &(Lag { seed: 5, ..Lag::default() }).presets()[1..] {
            let lagging = fight(lag, is_variable);
            let same_update =
                |world: &World| steady.iter().find(|other| other.updates == world.updates);
            let compared: Vec<bool> = lagging
                .iter()
                .skip(200)
                .filter_map(|world| Some(same_update(world)? == world))
                .collect();
            assert!(
                compared.len() > 100 && compared.iter().all(|&is_same| is_same != is_variable),
                "{name}"
            );
        }
    }
}

#[test]
fn history_is_bounded_and_playing_on_from_a_rewind_repeats_the_fight() {
    let settings = Settings { pilots: [Pilot::Hunter; 2], ..QUIET };
    let lag = Lag { jitter_ms: 9.0, ..Lag::default() };
    let mut session = Session::new(1, settings, &lag);
    session.play(Duration::from_secs(600), settings, &lag, false, |_| IDLE);
    assert_eq!(session.history().len(), HISTORY);
    let end = session.shown().clone();
    session.seek(100);
    session.play(end.time.end() - session.now(), settings, &lag, false, |_| IDLE);
    assert_eq!(session.shown().world, end.world);
}
