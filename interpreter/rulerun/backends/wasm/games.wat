;; Plays whole games among random and hinted bots, and writes a row of cells for each: the winners as bits, the
;; reason, whether it ended, its turns, its work, its figures, its scores, and how often each rule fired.

(global $playing (mut i32) (i32.const 0))  ;; whether a game is under way, which the next call goes on with
(global $game_work (mut i64) (i64.const 0))

(func $ask (param $depth i32) (param $site i32) (param $chooser i32) (param $options i32) (param $openings i32) (param $hints i64)
  (result i64)
  (call $simple_answer (local.get $depth)
    (i64.and (i64.shr_u (i64.load (i32.const {HINTED})) (i64.load offset={INDEX} (local.get $chooser))) (i64.const 1))
    (i64.add (i64.add (i64.load (local.get $options)) (i64.load (local.get $openings))) (i64.load offset={OPTIONAL} (local.get $site)))
    (local.get $hints)))

(func $raise_count (param $at i32) (param $to i64)
  (if (i64.gt_s (local.get $to) (i64.load (local.get $at))) (then (i64.store (local.get $at) (local.get $to)))))

(func (export "reset")
  (call $reset (i32.const {ARENA}))
  (global.set $playing (i32.const 0)))

;; Returns when DONE reaches `count`, or between two turns once it has done so much work.
(func (export "play") (param $first_seed i64) (param $count i64) (param $last_turn i64) (param $work i64) (param $test_work i64)
  (loop $next
    (if (global.get $playing)
      (then
        (call $compact)
        (drop (call $pass_turn (i32.const 0))))
      (else
        (call $new_game)
        (call $seed (i64.add (local.get $first_seed) (i64.mul (i64.load (i32.const {DONE})) (i64.load (i32.const {STRIDE})))))
        (global.set $game_work (i64.const 0))
        (global.set $playing (i32.const 1))))
    (drop (call $play_turn (i32.const 0)))
    (global.set $game_work (i64.add (global.get $game_work) (i64.add (global.get $steps) (i64.const {TURN_STEPS}))))
    (local.set $work (i64.sub (local.get $work) (i64.add (global.get $steps) (i64.const {TURN_STEPS}))))
    (if (i64.ne (local.get $test_work) (i64.const 0)) (then
      (if (i32.eqz (global.get $unwinding)) (then (call $check_facts)))))
    (if (i32.or (i32.or (global.get $unwinding) (i64.ge_s (i64.load (i32.const {TURN})) (local.get $last_turn)))
                (i64.gt_u (global.get $game_work) (i64.sub (local.get $test_work) (i64.const 1)))) (then
      (call $write_row (i64.ne (local.get $test_work) (i64.const 0)))
      (global.set $playing (i32.const 0))
      (if (i64.ge_s (i64.load (i32.const {DONE})) (local.get $count)) (then (return)))
      (if (i32.gt_u (i32.load (i32.const {REASONS_END})) (i32.const {REASONS_FULL})) (then (return)))))
    (br_if $next (i64.gt_s (local.get $work) (i64.const 0)))))

(func $write_row (param $testing i32) (local $row i32) (local $at i32) (local $end i32) (local $ended i32) (local $winners i64)
  (local.set $row (i32.add (i32.const {ROWS}) (i32.mul (i32.load (i32.const {DONE})) (i32.const {ROW_SIZE}))))
  (i64.store offset=8 (local.get $row) (i64.const {NO_TEXT}))
  (if (local.tee $ended (i32.ne (global.get $unwinding) (i32.const 0))) (then
    (local.set $at (i32.wrap_i64 (global.get $target)))
    (local.set $end (i32.add (local.get $at) (i32.shl (i32.load (local.get $at)) (i32.const 3))))
    (block $done (loop $next
      (br_if $done (i32.ge_u (local.get $at) (local.get $end)))
      (local.set $at (i32.add (local.get $at) (i32.const 8)))
      (local.set $winners (i64.or (local.get $winners) (i64.shl (i64.const 1) (i64.load offset={INDEX} (i32.load (local.get $at))))))
      (br $next)))
    (i64.store offset=8 (local.get $row) (call $kept_reason (global.get $reason)))))
  (global.set $unwinding (i32.const 0))
  (i64.store (local.get $row) (local.get $winners))
  (i64.store offset=16 (local.get $row) (i64.extend_i32_u (local.get $ended)))
  (i64.store offset=24 (local.get $row) (i64.load (i32.const {TURN})))
  (i64.store offset=32 (local.get $row) (global.get $game_work))
  ;; Working out a figure may set off `adjust` triggers, which is no part of the game.
  (memory.copy (i32.add (local.get $row) (i32.const {ROW_FIRED})) (i32.const {FIRED}) (i32.const {FIRED_SIZE}))
  (if (i32.or (i32.eqz (local.get $testing)) (local.get $ended)) (then
    (call $write_scores (local.get $row))
    (call $write_figures (local.get $row))))
  (i64.store (i32.const {DONE}) (i64.add (i64.load (i32.const {DONE})) (i64.const 1))))

;; A reason that the rules put together is copied out of the arena, once for each wording.
(func $kept_reason (param $reason i64) (result i64) (local $at i32) (local $size i32)
  (if (i32.lt_u (i32.wrap_i64 (local.get $reason)) (global.get $arena)) (then (return (local.get $reason))))
  (local.set $at (i32.const {REASONS}))
  (block $new (loop $next
    (br_if $new (i32.ge_u (local.get $at) (i32.load (i32.const {REASONS_END}))))
    (if (call $equal (i64.extend_i32_u (local.get $at)) (local.get $reason) (i32.const 1)) (then (return (i64.extend_i32_u (local.get $at)))))
    (local.set $at (i32.add (local.get $at) (call $size (local.get $at) (i32.const 1))))
    (br $next)))
  (memory.copy (local.get $at) (i32.wrap_i64 (local.get $reason)) (local.tee $size (call $size (i32.wrap_i64 (local.get $reason)) (i32.const 1))))
  (i32.store (i32.const {REASONS_END}) (i32.add (local.get $at) (local.get $size)))
  (i64.extend_i32_u (local.get $at)))
