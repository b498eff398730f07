"""Which names a shortened spelling fits."""

import pytest

from postkit.orders.names import fitting

NAMES = (
    *("Motor Rifles 1", "Motor Rifles 2", "Motor Rifles 12", "Recon Drone Team", "St. Olga's Bridge", "Tank"),
    *(
        "Heavy Tank",
        "B Company",
        "Half-track",
        "Pikemen",
        "Mortar Battery",
        "T-72 Platoon",
        "Jägers",
        "Dire Wolves",
        "Wall of spears",
        "Ysolt the Salt-Crowned",
        "A hundred arms",
        "Highway 9 Checkpoint",
        "Long seventy-five",
        "Six hundred tons",
        "Seventeen pounder",
    ),
)


@pytest.mark.parametrize(
    ("spelling", "fits"),
    [
        ("drone", ["Recon Drone Team"]),
        ("the recon teams", ["Recon Drone Team"]),
        ("a drone", ["Recon Drone Team"]),
        ("Rifle #1", ["Motor Rifles 1"]),
        ("rifles", ["Motor Rifles 1", "Motor Rifles 2", "Motor Rifles 12"]),
        ("St Olgas Bridge", ["St. Olga's Bridge"]),
        ("Tank", ["Tank"]),
        ("the Tank", ["Tank"]),
        ("Tanks", ["Tank"]),
        ("mrta", []),
        ("halftracks", ["Half-track"]),
        ("pikeman", ["Pikemen"]),
        ("batteries", ["Mortar Battery"]),
        ("wolf", ["Dire Wolves"]),
        ("T72s", ["T-72 Platoon"]),
        ("spear wall", ["Wall of spears"]),
        ("salt ysolt", ["Ysolt the Salt-Crowned"]),
        ("100 arms", ["A hundred arms"]),
        ("Hwy 9", ["Highway 9 Checkpoint"]),
        ("my drone", ["Recon Drone Team"]),
        ("Long 75", ["Long seventy-five"]),
        ("600 tons", ["Six hundred tons"]),
        ("17 pounder", ["Seventeen pounder"]),
        ("Team Drone", ["Recon Drone Team"]),
        ("Dron", ["Recon Drone Team"]),
        ("Rifl 1", ["Motor Rifles 1"]),
        ("jager", ["Jägers"]),
        *(
            (unfit, [])
            for unfit in (
                "Long 70",
                "6 tons",
                "Rifles 3",
                "C Company",
                "the",
                "",
                "?!",
            )
        ),
    ],
)
def test_a_spelling_fits_the_names_that_hold_its_words(spelling, fits):
    assert fitting(spelling, NAMES) == fits
