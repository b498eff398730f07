# What players say for Vaia's tags. postkit/orders/english.yaml has the words of every game, and the format.
verbs:
  attack: lay put place apply channel conjure bring give send melee hex curse bless buff invoke activate drink press raise
  attack; using healing: heal cure patch_up bandage mend
  attack; using shooting: shoot snipe loose
  execute: behead finish finish_off
  knock out: ko knock knockout subdue
clauses:
  centred: centered centre center
  evasion: eva
# A tile. The groups are its column and row.
place spelling: '\1\2'
place: '([A-Za-z]{1,3}(?=-?\d)|[B-HJ-Z](?= ))[- ]?(\d+)\b'
