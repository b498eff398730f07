# What players say for Demifate's tags. postkit/orders/english.yaml has the words of every game, and the format.
verbs:
  attack; social: >
    talk talk_down persuade convince intimidate threaten taunt demoralise demoralize argue negotiate parley parley_with negotiate_with reason_with harangue bribe
    insult mock call_on win_over preach_at preach_to
    shout_at bellow_at yell_at call_out_to plead plead_with beg urge appeal appeal_to coax cajole wheedle entreat implore exhort goad heckle humiliate shame bully
    browbeat scold berate lecture cow frighten scare terrify unnerve charm seduce sweet_talk argue_into soothe calm
  move; carrying: carry ferry transport tow airlift haul
  guard: oppose block defend resist dodge parry
  attempt: try risk attmpt
  support: >
    help assist aid hinder back_up spot paint mark designate lase buff debuff boost inspire guide point_out jam rally spt supp sup
    bless brief encourage cover_for shield screen distract illuminate relay coordinate
  prepare: prep preparation ready get_ready brace set_up aim take_aim dig dig_in entrench fortify hunker hunker_down prp
  recover: recovery regroup repair fix mend patch patch_up rally heal treat shake_off shrug_off get_over snap_out_of clear rec recov
  reroll: rr re_roll re_-_roll roll_again try_again retry second_roll another_roll repeat_the_roll try_that_again
  oppose: opposition dodge parry invoke block evade resist defend deflect contest counter opp fend_off ward_off duck shrug_off rebut withstand soak absorb fight_off
  consequence: conseq consq suffer damage injury wound cons csq call_her_consequence call_his_consequence call_their_consequence call_its_consequence leave call_it name_the_damage name_the_consequence take_the_hit is_now are_now become end_up left_with
suggests:
  support: cover
  prepare: overwatch
  attempt: hide scout search
clauses:
  carrying: >
    carry transport bear ferry haul tow passenger aboard onboard on_board embark mount load pick_up bring take with pax drive lift ride row
    drag whisk
  reroll: re_roll re_-_roll roll_again rr if should under < less less_than lower lower_than beneath
  pierce: penetrate armour_piercing armor_piercing
  social: socially verbally morale
  creates: create make give gain add grant apply leave put place set get cause aspect as crt inflict produce
  for: during lasts lasting duration turn rnd rd
  removes: remove clear get_rid_of rid shake_off break_free break_free_of put_out extinguish snap_out_of free_of lose douse dispel
  unseen: hidden secretly in_secret stealthily covertly concealed unnoticed
  above: over -> more_than higher_than greater_than bigger_than exceed threshold
  voluntary: voluntarily by_choice
