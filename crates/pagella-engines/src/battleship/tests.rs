use super::Battleship;
use super::aim::aim;
use super::fleet::{EXAMPLE, Fleet};
use super::sea::Sea;
use crate::games::{Game, Level, Script, Seat, checks};
use crate::seeded::Seeded;

fn mean_shots(level: Level) -> f64 {
    const FLEETS: u32 = 10_000;
    let random = &mut Seeded::from_seed(0);
    let mut shots = 0;
    for _ in 0..FLEETS {
        let mut sea = Sea {
            ships: Fleet::random(random).0,
            ..Sea::default()
        };
        while sea.chart.ships_left() > 0 {
            sea.take_shot(aim(&sea.chart, level, random));
            shots += 1;
        }
    }
    f64::from(shots) / f64::from(FLEETS)
}

#[test]
fn the_opponents_need_the_known_numbers_of_shots() {
    let [random, simple, strong] = Level::ALL.map(mean_shots);
    println!("random {random}, simple {simple}, strong {strong}");

    assert!((random - 95.39).abs() < 0.15);
    assert!((simple - 58.3).abs() < 0.4);
    assert!(strong <= 52.0);
}

#[test]
fn each_opponent_beats_the_one_below() {
    checks::assert_levels_are_ordered::<Battleship>(1000);
}

#[test]
fn a_wrong_fleet_is_refused_with_its_reason() {
    let reason = |line| Fleet::read(line).unwrap_err();

    assert!(reason("G1H A2H A3H A4H A5H A6H").contains("5 cells at G1 runs off"));
    assert!(reason("A1H A2H A3H A4H A5H A10V").contains("2 cells at A10 runs off"));
    assert!(reason("A2H C1V A3H A4H A5H A6H").contains("A2H and C1V share"));
    assert!(reason("K1V A2H A3H A4H A5H A6H").contains("K1 is off the grid"));
    assert!(reason("A1H A2H").contains("six ships"));
    assert!(Fleet::read("f1h a2h a3h a4h a5h j9v").is_ok());
}

#[test]
fn a_sinking_reveals_the_ship_and_a_hit_gives_no_extra_shot() {
    let input = format!("RULES\nA1\n{EXAMPLE}\n{EXAMPLE}\nJ8\nJ10\nJ8\nJ7\n");

    assert_eq!(
        Script::<Battleship>::read(&input).unwrap().case().expected,
        "ILLEGAL\nFLEET 1\nFLEET 2\nSHOT 1 J8 HIT\nSHOT 2 J10 MISS\nILLEGAL\n\
         SHOT 1 J7 SUNK J7 J8\nAFLOAT 6 5\nTURN 2\n"
    );
}

#[test]
fn neither_a_player_nor_our_opponent_learns_where_the_other_fleet_is() {
    let random = &mut Seeded::from_seed(0);
    let [one, other] = [(); 2].map(|()| {
        let script = Script::<Battleship>::new(Vec::new()).then(EXAMPLE);
        let script = script.then(Fleet::random(random).to_string());
        let imagined = script.state.imagine(Seat::First, random);
        (
            script.printed,
            script.state.picture(Seat::First),
            format!("{imagined:?}"),
        )
    });

    assert_eq!(one, other);
}

#[test]
fn scripts_read_back() {
    checks::assert_scripts_read_back::<Battleship>();
}
