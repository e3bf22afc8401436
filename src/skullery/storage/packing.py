"""Compresses a state. Each is packed by itself, so that a damaged row harms no other."""

import zlib

from skullery.zstd import zstd

# What states have in common, as a preset dictionary. It needs no upkeep, since it only saves space.
# Saved rows cannot be read without these exact bytes, so never edit them.
PHRASES = (
    b'"gm":6,"names":{"1":"","2":"","3":"","4":"","5":"The computer"},"people":[1,2,3,4,5],"bench":{},'
    b'"stage":"play","moment":"rules":{"figures_locked":false,"waive_costs":false,"feeding_check":true},'
    b'"heroes":[{"id":1,"at":[,"facing":180,"charms":[],"stunned":0,"pace":1.0,"seat":1,"record":"'
    b'","folio":{"name":"","player":"","tribe":"human","smallfolk","shellfolk","spook","mech","figure":"'
    b'","pounds":,"strength":1,"wisdom":1,"dexterity":1,"first_hp":1,"drawing":null,"xp":0,"level":1,'
    b'"points":0,"gold":0,"wounds":0,"down":false,"spells":["there-there","zap","kiss-it-better",'
    b'"rise-and-shine","hailstones"],"slots":{"main_hand":{"token":"steel-sword"},"pack_1":{"token":'
    b'"healing-potion"},"pack_2":{"token":"wake-up-potion"},"body":{"token":"pillow-armour"},"head":'
    b'{"token":"bucket-helmet"}},"notes":"","adventures":[]},"status":"playing","kept":true,"spent":[]}],'
    b'"creatures":[{"card":"","is_ally":false,"hp":,"max_hp":,"resolve":1,"most_resolve":1,"carrying":[]}],'
    b'"actor":1,"act":1,"scene":"","tile":"","laid":["],"visited":["],"searched":[],"taken":[["]],"flags":["'
    b'],"told":[{"text":""}],"votes":{},"ideas":{},"inspired":[],"check":null,"mishap":null,"fight":null,'
    b'{"number":1,"scripted":true,"round":1,"acted":[],"initiative":null,"last_hurt":0,"felled":0,'
    b'"boss_talked":false,"gold":0},"fights":1,"ground":[],"vendor_open":false,"puzzle":"solved","hints":0,'
    b'"rescues":0,"awarded":0,"ready":[]}}"ready-made":"character":"hp 1":1,"tie":"d20 1":"dice 1":"target":'
    b'"hp_reroll":true},"records":[["story","'
    b'{"format":1,"table":{"game":"dungeon","content":"","content_hash":"","seed":"","host_key":"",'
    b'"chairs":[{"seat":1,"name":"","key":""},{"seat":2,"name":"The computer","role":"gm","bot":"normal",'
    b'"for_one_game":true}],"next_number":7,"counters":{"campaign":1,"test 0":1,"test 1":1,"test 2":1,'
    b'"card":1,"move 0":1,"move 1":1,"move 2":1,"move 3":1,"attack 0":1,"attack 1":1,"attack 2":1,'
    b'"monster defence":1,"monster attack":1,"roamer":1,"defence 0":1,"defence 1":1},"undo":{"version":'
    b',"seat":1,"revealed":false},"opened":{"1.consent.0":,"2.consent.0":,"3.consent.0":,"4.consent.0":'
    b'.turn..pack.},"records":[["dungeon",""]],"began":7},"play":{"options":{"real_dice":false,'
    b'"hide_outlines":false},"campaign_id":"","campaign":{"heroes":{"fighter":{"player":"","level":1,'
    b'"gold":0,"gear":["two-handed-sword","nettle-tea","sling","plate-armour"]},"thief":{"player":"'
    b'"short-sword","bow","leather-armour","iron-helm"]},"ranger":{"longbow","quick-boots"]},"friar":{'
    b'"wooden-shield","mace"]},"alchemist":{"healing-potion","carrot-cordial","badger-broth"]}},"won":[],'
    b'"next":""},"heroes":[{"id":0,"seat":1,"name":"","is_person":true,"kind":"fighter","level":1,"gold":0,'
    b'"gear":["],"sheet":{"life":8,"move_dice":2,"move_bonus":2,"attack":3,"far_attack":3,"defence":3,'
    b'"far_defence":3,"search":40,"weapon":"short-sword","far_weapon":"sling","in_use":["]},"life":8,'
    b'"uses":0,"square":12,"status":"standing","lets_pass":true,"boosts":[]},{"id":1,"seat":2,"name":"'
    b'"gm":6,"gm_is_person":false,"next_id":,"stage":"heroes","round":1,"turns":1,"turn":{"hero":0,'
    b'"entered":[12],"stage":"fought","dice":[],"roll":,"left":0,"foe":null},"monsters":[{"id":1,"kind":"'
    b'","name":"the ","square":12,"life":2,"most_life":2,"awake":true,"origin":null,"goal":false,'
    b'"called":false,"has_fled":false},{"id":"waiting":[],"moved":[],"shown":[12],"heard":[12],"opened":[12'
    b'],"found":[],"searched":{"traps":[12],"doors":[12],"treasure":[12]},"emptied":[12],"traps":[{"square":'
    b'12,"kind":"falling-rocks"}],"gone_traps":[],"keys":[],"charges":[{"id":0,"name":"the ",'
    b'"is_captive":false,"square":null,"carrier":null,"safe":false}],"goals_slain":0,"alarm_round":null,'
    b'"drawn":[],"told":{"title":"The ","text":" and the of a in the with that is you. There are from "}}}'
)
_MORE_PHRASES = (
    b'"is_ready_made":true,"spared":{},"pet_offer":null,"is_ally":true,"filled":[],"off_guard":false,'
    b'"own_ideas":{},"tried":null,"helped":null,"boss_gone":false,"worn_out":false,"persuaded":0,"argued":[],'
    b'"board":{},"ending":null,"quick_bots":true,"bots_only_strike":false,"gentle":false},"remembered":{},'
    b'"far_weapon":null,"powers":[],"resting":{},"statuses":{},"falls":0,"turns_down":0,"may_draw":false,'
    b'"number":0,"setback":null},"other_turns":[],"due":[],"exploring":false,"pressed":false,"free_rounds":0,'
    b'"lap":[],"bots_lead":false,"plans":{},"seeking":false,"intent":null,"phase":0,"next_move":0,'
    b'"spent":false,"collapsed":false,"loot":null,"floor":{},"hurried":false,"skipping":false,"spoils":[],'
    b'"held":null,"plot":{}{"format":3,"table":{"game":"trivia","content":"core-general","content_hash":"'
    b'"counters":{"marker":1,"shuffle":1,"choices":1},"revealed":true},"play":{"style":"classic","options":{'
    b'"players":{"1":{"seat":1,"name":""}},"characters":[{"kind":"wizard","members":[1],"limit":6,"wounds":1,'
    b'"spoken":1,"drawn":1,"right_answers":1,"wounds_dealt":1,"out_on":1,"out_by":1},{"kind":"rogue",'
    b'"pool":{"wizard":6,"rogue":6,"warrior":6,"monster":6,"priest":6},"order":{"shuffle":"","used":[0,0]},'
    b'"starter":0,"active":0,"speaker":1,"drawer":1,"turn":1,"stage":"question","question":{"level":1,"card":'
    b',"choice_order":[],"answerer":1,"qm":null,"given":"","right":true,"shown":true,"languages":{"1":"en"}},'
    b'"hand":[],"spare":[],"side_scores":{},"last_heard":null,"teams":[],"deeds":{"1":{"asked":1,"right":1,'
    b'"run":1,"best_run":1,"comebacks":1,"boldest":1,"hardest":1,"wounds":1,"knockouts":1,"heals":1}}}}'
)
ZSTD_PHRASES = PHRASES + _MORE_PHRASES

_ZSTD_MARK = b"\x28\xb5\x2f\xfd"
_DICTIONARY = zstd.ZstdDict(ZSTD_PHRASES, is_raw=True).as_digested_dict
_LARGE_BYTES = 4096  # a long game of such states takes megabytes, so they are packed harder
_QUICK, _TIGHT = (
    zstd.ZstdCompressor(
        options={
            zstd.CompressionParameter.compression_level: level,
            zstd.CompressionParameter.checksum_flag: 1,
        },
        zstd_dict=_DICTIONARY,
    )
    for level in (3, 7)
)


class Garbled(Exception):
    """The bytes are not those that were saved."""


def pack(state: bytes) -> bytes:
    packer = _QUICK if len(state) < _LARGE_BYTES else _TIGHT
    return packer.compress(state, packer.FLUSH_FRAME)


def unpack(data: bytes) -> bytes:
    """Also reads zlib, in which content and drawings are kept, and 0.1.0 kept states."""
    try:
        is_zstd = data[: len(_ZSTD_MARK)] == _ZSTD_MARK
        unpacker = zstd.ZstdDecompressor(_DICTIONARY) if is_zstd else zlib.decompressobj(zdict=PHRASES)
        state = unpacker.decompress(data)
    except (zstd.ZstdError, zlib.error, TypeError) as error:  # a damaged row may hold any type
        raise Garbled from error
    if not unpacker.eof:
        raise Garbled
    return state
