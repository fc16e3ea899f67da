;; Runs the playouts of a search, as backends/python/search.py does. A sample is six cells: where its changes to the
;; state start and end, where its chance does, and where in the notebook its answers do.

(global $turns_left (mut i64) (i64.const -1))  ;; of the playout under way, which the next call goes on with

(func (export "begin") (param $arena i32) (param $seed i64)
  (call $reset (local.get $arena))
  (call $seed (local.get $seed))
  (global.set $turns_left (i64.const -1)))

(func (export "abandon") (global.set $turns_left (i64.const -1)))

;; Returns when DONE reaches `count` or WORK passes `most_work`, or between two turns once it has done `work` more.
(func (export "search") (param $samples i32) (param $sample_count i32) (param $count i64) (param $most_work i64)
  (param $horizon i64) (param $work i64) (local $spent i64)
  (loop $next
    (if (i64.lt_s (global.get $turns_left) (i64.const 0))
      (then
        (call $take_up (i32.add (local.get $samples)
          (i32.mul (i32.rem_u (i32.load (i32.const {DONE})) (local.get $sample_count)) (i32.const 48))))
        (global.set $turns_left (local.get $horizon)))
      (else
        (call $compact)
        (drop (call $pass_turn (i32.const 0)))))
    (drop (call $play_turn (i32.const 0)))
    (local.set $spent (i64.add (global.get $steps) (i64.const {TURN_STEPS})))
    (i64.store (i32.const {WORK}) (i64.add (i64.load (i32.const {WORK})) (local.get $spent)))
    (local.set $work (i64.sub (local.get $work) (local.get $spent)))
    (global.set $turns_left (i64.sub (global.get $turns_left) (i64.const 1)))
    (if (i32.or (global.get $unwinding) (i64.lt_s (global.get $turns_left) (i64.const 0))) (then
      (call $end_playout)
      (if (i32.or (i64.ge_s (i64.load (i32.const {DONE})) (local.get $count))
                  (i64.gt_s (i64.load (i32.const {WORK})) (local.get $most_work)))
        (then (i64.store (i32.const {DONE}) (local.get $count)) (return)))))
    (br_if $next (i64.gt_s (local.get $work) (i64.const 0)))))

(func $take_up (param $sample i32) (local $at i32)
  (call $new_game)
  (local.set $at (i32.load (local.get $sample)))
  (block $done (loop $next
    (br_if $done (i32.ge_u (local.get $at) (i32.load offset=8 (local.get $sample))))
    (i64.store (i32.load (local.get $at)) (i64.load offset=8 (local.get $at)))
    (local.set $at (i32.add (local.get $at) (i32.const 16)))
    (br $next)))
  (global.set $script (i32.load offset=16 (local.get $sample)))
  (global.set $script_end (i32.load offset=24 (local.get $sample)))
  (drop (call $begin_playout (i32.const 0) (i64.load offset=32 (local.get $sample)) (i64.load offset=40 (local.get $sample)))))

(func $end_playout (local $ended i32)
  (local.set $ended (i32.ne (global.get $unwinding) (i32.const 0)))
  (global.set $unwinding (i32.const 0))
  (global.set $turns_left (i64.const -1))
  (drop (call $learn (i32.const 0) (select (global.get $target) (i64.const {EMPTY}) (local.get $ended)) (i64.extend_i32_u (local.get $ended))))
  (i64.store (i32.const {DONE}) (i64.add (i64.load (i32.const {DONE})) (i64.const 1))))
