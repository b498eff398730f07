# The English that the parser knows. A game adds its own `verbs`, `suggests` and `clauses`, in its words.yaml.
# Entries are parted by spaces, with `_` between the words of a phrase. They are in lower case, without apostrophes.
# No word that stands alone here is ever taken for a misspelt name.

# By the verb or verbs that they mean, and after a `;` any clause that they imply. Give the plain form: the rest follow.
verbs:
  # A reserve that comes up or rolls out is deployed.
  move, deploy: come_up come_out roll_out lumber_in move_in move_on head_in head_out go_in step_in step_out step_up run_in walk_in march_in
  move: >
    mv mov go goto head run walk drive fly send advance march retreat withdraw fall_back pull_back pull_out pull_up
    proceed travel relocate reposition redeploy shift push press rush race dash sprint hurry hasten speed jog trot
    canter gallop ride roll rumble trundle lumber crawl creep sneak slip steal slink glide stride step stroll wander
    trudge plod tramp stomp stagger limp scramble scurry scuttle scoot dart bolt leap jump hop vault climb descend
    ascend cross wade swim sail steam row soar swoop dive drift float hover skim surge sweep storm charge approach
    close close_in close_with enter occupy return reverse back_off back_up back_away flee retire displace hike trek
    edge inch sidestep circle swing veer wheel duck hustle haul bring take get come make_for make_way leg_it
    make_its_way make_his_way make_her_way make_their_way take_position take_up_position take_cover teleport blink
    set_off set_out transfer disengage hobble pull chase follow pursue skirt manoeuvre maneuver regroup_at back_to
    spill drop cartwheel backflip somersault tumble skip slide skate ski paddle scamper waddle slither shuffle hide_in
    double_time double_-_time double_-_times double adv fwd reloc amble barge barrel belt bound bounce burrow bustle
    careen career chug clamber clank clatter clomp coast crash creak cruise dodge ease file filter fade flit flow flutter
    flap forge ghost grind hare hurtle jet leapfrog lope lug lurch melt meander mosey motor nip nose ooze pad pace parade
    pelt pile plough plow plunge pop pour prance prowl rappel rattle retrace roar rocket saunter scale scream scuttle
    seize shamble shimmy skitter skulk slog slosh slope splash spring spur squelch squeeze stalk stamp stream streak
    stumble strut swagger swarm taxi thunder tiptoe toddle totter traipse traverse tread troop tunnel wend weave whirl
    whizz wing work_its_way work_their_way wriggle yomp zip zoom bug_out leg station post secure capture reach
    rejoin rendezvous meet drag whisk shelter peel_off break_for make_a_run make_a_dash make_a_break beat_a_retreat
    pick_their_way pick_his_way pick_her_way tack bank duck_behind hide_behind shelter_behind take_cover_behind floor_it break_away bear_down give_ground form_up spur concentrate_at lift_off boost lead fan_out spread_out regroup slam tear
  attack: >
    atk att attk atck shoot fire open_fire return_fire pour_fire lay_fire engage strike assault hit target shell
    bombard barrage blast bomb strafe snipe rake hammer pound pummel batter smash bash slam crush clobber whack
    smack thump punch kick stab slash slice hack chop cleave cut skewer impale spear lunge thrust swing swipe maul
    bite claw gore rend tear rip trample ram charge storm rush ambush flank fight assail harass raid suppress
    spray hose pepper pelt riddle mow gun volley salvo loose let_loose let_fly let_rip unleash unload launch lob
    hurl throw fling rain open_up light_up lay_into tear_into go_for go_after take_out take_down take_on pick_off
    finish finish_off kill destroy slay smite zap burn torch flame roast scorch incinerate nuke nail wreck
    obliterate annihilate shred blow_up drop aim take_aim focus focus_fire counterattack counter_attack retaliate
    broadside cannonade pounce plink dakka shot
    duel grab grapple tackle wrestle strangle stomp headbutt board sink torpedo lance shank knife gut bludgeon club
    bonk thwack wallop clock deck floor blitz hunt snap_at lash lash_out beat break_through overrun cut_down
    jab ride_down run_down take_a_shot take_a_swing swoop_on dive_on peck sting laser vs versus chuck mow_down gun_down
    shoot_down bring_down pile_into wade_into fall_upon set_upon turn_on sic blaze blaze_away call_down crack set_about
    empty tgt eng ambuscade attacc autocannon bean belabour belt biff blitz bop brain brawl breathe_fire bushwhack butcher
    butt carve chomp clout crash_into crunch cudgel dart dispatch drill drub electrocute enfilade eviscerate fell flail
    flatten flay flog fry gang_up gash gnaw gouge grind harpoon harry hew hurt jump lay_about lay_waste lambast machine_gun
    machinegun mangle massacre mince mortar mug napalm needle nip perforate pierce pitch plaster plough_into plow_into plug
    poke pop pot potshot prod pulverise pulverize pump punish rap ravage rocket run_over run_through savage scratch scythe
    sear shank shatter shiv shove skirmish slap slaughter sling slug smother sock spike splat splatter spit squash squish
    stick stone stonk swat taser tase tear_at thrash throttle toss trounce twat unleash_hell vaporise vaporize waste whip
    whale wound zero_in bear_down crossfire fusillade deal_with lay_low put_a_round put_a_bullet put_a_shell put_a_burst
    put_an_arrow put_a_bolt put_a_slug put_rounds put_fire take_the_shot take_his_shot take_her_shot take_a_crack have_a_go
    have_at come_at fly_at leap_at leap_on bring_to_bear turn_their_guns turn_its_gun turn_its_guns train_their_guns
    give_it_hell give_them_hell let_them_have_it square_up go_at pounce_on pour thunder crash plough plunge swarm spring barrel hurtle pile pile_on discharge level flip concentrate draw_a_bead gas box scald squirt douse sabre saber bayonet axe mace pike harpoon mob descend_on descend_upon
  deploy: >
    bring bring_in bring_on bring_up call_in call_up send_in commit field summon arrive appear enter join come_in
    come_on reinforce land drop drop_in spawn in_at on_at turn_up show_up make_his_entrance make_her_entrance make_an_entrance pop_up take_the_field emerge place launch
    planetfall make_planetfall dep depl call release unleash rise materialise materialize teleport_in beam_in warp_in
    parachute paradrop surface insert alight disembark ride_in march_on walk_on drive_on roll_in fly_in burst wake awaken
    from_reserve from_reserves out_of_reserve onto_the_table onto_the_field onto_the_board on_the_table
  cancel: undo scrap scratch forget ignore disregard retract revoke rescind take_back never_mind nevermind belay
  end turn: >
    endturn end_of_turn end_my_turn end_of_my_turn end_the_turn end_our_turn turn_end turn_ends turn_over turn_done
    turn_complete turn_ended finish_turn finish_my_turn eot
  agree: approve
  withdraw: >
    leave_the_battle leave_the_fight leave_the_battlefield flee_the_battle flee_the_fight flee_the_battlefield
    quit_the_battle quit_the_fight quit_the_field leave_the_field exit_the_battle out_of_the_battle out_of_the_fight

# Words for which a verb is offered, but which are never read as it.
suggests:
  withdraw: retreat flee leave exit evacuate
  concede: surrender give_up resign forfeit
  ceasefire: truce armistice

# By the clause that they announce. A clause's own words need not be listed.
clauses:
  rolled: roll dice die result got
  agreed: as_agreed by_agreement
  accuracy: acc to_hit
  armour: armor

# What each small word says of the things around it.
roles:
  # The next thing is where the order is aimed.
  toward: >
    -> to too into onto unto toward towards at @ on in inside upon against vs versus for until till up near next_to
    beside targeting
  bound: -> to too into onto toward towards
  arrow: ->
  # It is where a unit already is.
  within: at in on inside (
  from: from out_of away_from behind past beyond around north_of south_of east_of west_of flee flees fleeing
  via: via through thru across over along by_way_of
  means: with w w_/ using use uses by thanks_to invoke invokes invoking wielding
  and: and n & + , / plus 、 as_well_as along_with together_with
  with: and n & + plus
  then: -> then
  # One order or clause may end here, and another begin.
  break: ', ; . ! ? : ( ) - | and n & + then but while whilst as before after afterwards because so meanwhile'
  stop: ; . ! ? |
  # A name or text of the writer's own may follow.
  naming: '; : , . - = ( -> aspect the_aspect an_aspect a_new_aspect new_aspect called named as them it itself
    is are be now of from with'
  article: the teh a an my our his her its their your that this those these another 's la le les el
  every: all both each every whole entire all_two all_three all_four all_five all_six all_2 all_3 all_4 all_5 all_6
    the_two the_three the_four
  any one: a an another
  every hit: >
    both_attacks both_hits both_rolls all_attacks all_hits all_rolls all_the_hits all_the_attacks each_hit each_attack
    every_hit every_attack everything them_both them_all
  passive: is are gets get will_be
  # After a change of mind, the unit's earlier orders are off.
  staying: stay stays stay_put stays_put remain remains hold holds hold_position holds_position
  nothing: do_nothing does_nothing
  everyone: everyone everybody everyone_else everybody_else all_units all_my_units reserves
  # Listed beside a unit, it is another.
  someone: >
    everyone everybody somebody someone reserve reserves unit units squad squads team platoon company section group crew
    men guys
  they: they he she
  them: them it him her same there
  self: self itself himself herself themselves myself
  twice: twice ;_again x_2 2_x two_times 2_times
  again: again
  thrice: thrice x_3 3_x three_times 3_times
  # What came before is taken back. After `instead`, that is an earlier order.
  undo: >
    no_wait no_,_wait wait_no wait_,_no scratch_that scrap_that forget_that ignore_that cancel_that strike_that
    belay_that undo_that never_mind nevermind nvm jk just_kidding take_that_back cancel_my_last_order cancel_last_order
    on_second_thought on_second_thoughts changed_my_mind changed_my_mind_about_that change_of_plan change_of_plans
  instead: instead instead_of rather_than correction make_that change_that
  oops: no_make_that no_sorry actually_no no_actually nah nope hm_no hmm_no no_, no_- no_. sorry actually oops i_mean i_meant or_rather make_it make_that change_that change_it rather er edit
  bare no: nah nope hm_no hmm_no no_, no_- no_.
  # It is not to happen.
  not: >
    fail_to fails_to avoid avoids decline declines pretend pretends
    not no non never dont doesnt didnt wont cant cannot isnt arent without nor neither refuse refuses stop stops cease
    ceases rather_than instead_of nobody none
  # It is not happening now, whatever verbs follow.
  unreal: >
    maybe perhaps might would could almost nearly ago yesterday tomorrow later someday earlier previously soon
    last_turn last_round last_time last_game last_battle next_turn next_round next_time was_going_to were_going_to
    was_gonna thought_about thinking_about thinking_of what_if imagine wish
  supposing: if would could might maybe perhaps probably should_i can_i next_turn next_round
  # A number before one of these is only a remark.
  measure: inch inches tile tiles square squares hex hexes slot slots zone zones refresh
  past: was were had did been
  # An order that has one of these has no single meaning.
  hedge: >
    if unless or either other others one_of two_of some_of any_of half_of half_the half_my the_rest rest_of remaining except apart_from whichever
    whoever whatever nearest closest weakest strongest otherwise else when once whether may provided assuming supposing
    in_case as_long_as so_long_as should_it should_they anything_but everything_but anyone_but non_-_lethally nonlethally keep_the your_aspect your_words
  # Nor has one with these, even among the writer's own words.
  undecided: you_pick you_choose your_choice up_to_you your_call dont_know somewhere roll_for_it dunno idk tbd if unless
  # With one of these, a question is no story.
  polite: please pls plz
  # So has one that begins with this.
  possible: can
  question: '?'
  # What follows is about the order, and no part of it.
  remark: because since cos coz cuz gm ooc btw thanks
  # A bracket may begin `Orders:`, and is story if it begins `Radio:`.
  order label: order orders action actions command tag turn round correction edit update refresh next then also first second
  story label: >
    radio comms comm vox message signal transmission intercom channel intercepted broadcast note notes log diary
    journal report pov location scene caption hud status warning incoming contact image photo map spoiler ooc
    question ps chapter part episode prologue epilogue flashback cut_to narrator sfx music
  small: >
    i im ill id ive we us me you he she they who which of is are am be will shall should must do does has have let
    lets just now also again still please ok okay right well yes yeah fine oh hm hmm um ah alright anyway lol
    try tries trying want wants wanna decide decides go goes going gonna get gets make makes give gives take takes send sends
    tell tells start starts begin begins continue continues keep keeps like need needs order orders ordered turn
    turns round this_turn this_round like_last_turn as_last_turn same_as_last_turn i_think i_guess i_suppose
    first second one one_last back down forward forwards out off ahead away straight together here there very more
    unit units zone tile square hex point position enemy friendly reserve reserves from_reserve from_reserves
    roll rolls d_100 1_d_100 d_6 than anything everything offer offers propose proposes accept action nr number under above below
    cover squad squads team platoon company section group crew men guys battle field table map spend spending
    north south east west changed_my_mind_about fight battlefield for_good altogether gg as_far_as_they_can
    as_far_as_it_can as_if at_once once_more once_again one_more_time as_one all_at_once back_to_back
    mrs miss sir lord lady highness majesty excellency game pls plz ashore normally pull entirely standing_order standing_orders flat_out full
  # A unit that does only this has been given no order.
  idle: >
    hold hold_fire hold_position wait stay stay_put remain stand stand_by stand_down sit rest sleep doze pass idle
    linger pause hesitate watch gaze stare look glance peer squint observe survey study see notice listen hear eye
    say speak whisper mutter murmur mumble grumble complain shout yell cry scream roar bellow call ask answer reply
    sing hum chant pray curse swear laugh chuckle grin smile smirk frown scowl glare sigh groan weep cough yawn spit
    nod shrug wave salute bow kneel point gesture wink blink think wonder ponder consider dream recall hope fear
    worry feel know hate love miss regret mourn cheer joke brood shiver tremble breathe bleed eat drink sip smoke
    brew cook chew light_a light_his light_her footage clean polish sharpen wipe adjust check count read write lower raise lift lean pick_up_a pick_up_his pick_up_her put_down
    ogle glower leer gawk gape scan scout_out peek peep admire contemplate muse reflect reminisce fret sulk pout sneer
    jeer snarl growl hiss bark howl squawk chirp purr snort snore sniff sneeze giggle cackle whistle chat gossip argue
    bicker boast brag radio relax lounge loiter lurk laze nap slumber huddle crouch cower quake fidget stretch flex preen
    lick munch nibble gulp swig toast tap drum nurse tend keep_an_eye keep_watch stand_guard sit_tight lie_low
    allow share take_the_hit take_the_hits accept_the_hit take_fire under_fire hang_back cease_fire

irregular pasts:
  {shot: shoot, went: go, ran: run, fell: fall, withdrew: withdraw, struck: strike, drove: drive, flew: fly,
   sent: send, rode: ride, crept: creep, came: come, took: take, threw: throw, fought: fight, brought: bring,
   swung: swing, leapt: leap, strode: stride, fled: flee, slew: slay, tore: tear, made: make, held: hold,
   stood: stand, sat: sit, saw: see, said: say, spoke: speak, swore: swear, sang: sing, knew: know, felt: feel, thought: think}
# Each ending of a verb, with what the plain form has in its place.
verb endings: [[s, ""], [es, ""], [ies, y], [ing, ""], [ing, e], [ed, ""], [ed, e], [ied, y], [ment, ""], [ments, ""]]

# For names. A word with one of these roles is no name by itself.
grammar: toward from via means and break article every them not past
inside a name: >
  the of de du la le les el von van der no nr number n ° . - ( ) " 's is
# One word of a name may end either way.
same endings:
  [["", s], ["", es], [y, ies], [man, men], [f, ves], [fe, ves], [or, our], [ored, oured], [er, re], [se, ce],
   [ouse, ice], [oot, eet], [oose, eese]]
# What may be added to the start of a name's word: `longbowmen`, `boarders`.
loose endings: [s, es, men, man, er, ers, ing, ed, n, y, ie, ty]
abbreviations: >
  adm_admiral bty_battery capt_captain cdr_commander cmdr_commander co_company col_colonel cpl_corporal cpt_captain
  dr_doctor ft_fort gen_general gray_grey lt_lieutenant maj_major mk_mark mt_mount plt_platoon pvt_private
  sgt_sergeant st_saint st_street arty_artillery bn_battalion coy_company helo_helicopter hse_house bldg_building sta_station plat_platoon sect_section tk_tank tm_team smg_submachine vil_village chopper_helicopter
  hq_headquarters hwy_highway rd_road regt_regiment sqd_squad sqn_squadron sir_ser n_and
  xbow_crossbow xbows_crossbows xbowman_crossbowman xbowmen_crossbowmen
# Like the words above, these are never taken for a misspelt name.
everyday: >
  good well some much many most best last next long time hard fast slow high deep wide near real sure safe side left
  hand head face foot feet arms body life dead dark cold full half line part kind sort way ways thing things work home
  word name mind luck lads boys folk lot lots rest mess mood food wind rain dust mist tide time while where what
  been came done gone went told knew lost left sent kept made said seen able ever even only very quite rather
  little better worse others enough around almost always before behind beyond should though through people
  sappers engineers infantry cavalry artillery gunners soldiers troops archers riders horses
own: my our friendly
foreign: enemy their your hostile
cardinals: >
  one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
  eighteen nineteen twenty
ordinals: first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
tens: twenty thirty forty fifty sixty seventy eighty ninety hundred

# In brackets, straight after a post's last tag, these end the turn.
signing off: done end finished over
before an end of turn: ok okay and i so
after an end of turn: early please now thanks lol
