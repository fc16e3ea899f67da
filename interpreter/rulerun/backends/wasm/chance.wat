;; Chance, byte for byte as in engine/chance.py. A stream is: the position in its block, the number of the next block,
;; the seed, the first letters of its message and how many those are, one cell each; and then the block, and as much
;; room again for working it out.

(func $seed_stream (param $stream i32) (param $seed i64) (param $letters i64) (param $count i64)
  (i64.store (local.get $stream) (i64.const 168))
  (i64.store offset=8 (local.get $stream) (i64.const 0))
  (i64.store offset=16 (local.get $stream) (local.get $seed))
  (i64.store offset=24 (local.get $stream) (local.get $letters))
  (i64.store offset=32 (local.get $stream) (local.get $count)))

(func $seed (param $seed i64)
  (call $seed_stream (i32.const {CHANCE}) (local.get $seed) (i64.const 0x2065636e616863) (i64.const 7))  ;; "chance "
  (call $seed_stream (i32.const {BOTS}) (local.get $seed) (i64.const 0x2073746f62) (i64.const 5)))       ;; "bots "

;; SHAKE-128 of "PURPOSE SEED NUMBER", which is short enough for one permutation.
(func $next_block (param $stream i32) (local $block i32) (local $at i32)
  (local.set $at (local.tee $block (i32.add (local.get $stream) (i32.const 40))))
  (loop $next
    (v128.store (local.get $at) (v128.const i64x2 0 0))
    (br_if $next (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (i32.add (local.get $block) (i32.const 200)))))
  (i64.store (local.get $block) (i64.load offset=24 (local.get $stream)))
  (local.set $at (call $digits (i64.load offset=16 (local.get $stream)) (i32.add (local.get $block) (i32.load offset=32 (local.get $stream)))))
  (i32.store8 (local.get $at) (i32.const 32))
  (i32.store8 (call $digits (i64.load offset=8 (local.get $stream)) (i32.add (local.get $at) (i32.const 1))) (i32.const 0x1f))
  (i32.store8 offset=167 (local.get $block) (i32.const 0x80))
  (call $keccak (local.get $block))
  (i64.store (local.get $stream) (i64.const 0))
  (i64.store offset=8 (local.get $stream) (i64.add (i64.load offset=8 (local.get $stream)) (i64.const 1))))

(func $bot_random (result i64) (local $at i32)
  (if (i32.eq (i32.load (i32.const {BOTS})) (i32.const 168)) (then (call $next_block (i32.const {BOTS}))))
  (i32.store (i32.const {BOTS}) (i32.add (local.tee $at (i32.load (i32.const {BOTS}))) (i32.const 4)))
  (i64.load32_u offset=40 (i32.add (local.get $at) (i32.const {BOTS}))))

(func $byte (result i32) (local $at i32)
  (if (i32.lt_u (local.tee $at (global.get $script)) (global.get $script_end)) (then
    (global.set $script (i32.add (local.get $at) (i32.const 1)))
    (return (i32.load8_u (local.get $at)))))
  (if (i32.eq (i32.load (i32.const {CHANCE})) (i32.const 168)) (then (call $next_block (i32.const {CHANCE}))))
  (i32.store (i32.const {CHANCE}) (i32.add (local.tee $at (i32.load (i32.const {CHANCE}))) (i32.const 1)))
  (i32.load8_u offset=40 (i32.add (local.get $at) (i32.const {CHANCE}))))

(func $below (param $size i32) (result i32) (local $byte i32) (local $index i32) (local $wide i64)
  (if (i32.gt_u (local.get $size) (i32.const 256)) (then
    (loop $next
      (local.set $wide (i64.or (i64.shl (local.get $wide) (i64.const 8)) (i64.extend_i32_u (call $byte))))
      (br_if $next (i32.lt_u (local.tee $index (i32.add (local.get $index) (i32.const 1))) (i32.const 6))))
    (return (i32.wrap_i64 (i64.rem_u (local.get $wide) (i64.extend_i32_u (local.get $size)))))))
  ;; A byte from the last, incomplete run of `size` would favour some.
  (loop $again
    (if (i32.and (i32.lt_u (local.tee $index (i32.load (i32.const {CHANCE}))) (i32.const 168))
                 (i32.ge_u (global.get $script) (global.get $script_end)))
      (then
        (i32.store (i32.const {CHANCE}) (i32.add (local.get $index) (i32.const 1)))
        (local.set $byte (i32.load8_u offset=40 (i32.add (local.get $index) (i32.const {CHANCE})))))
      (else (local.set $byte (call $byte))))
    (if (i32.eqz (i32.and (local.get $size) (local.tee $index (i32.sub (local.get $size) (i32.const 1)))))
      (then (return (i32.and (local.get $byte) (local.get $index)))))
    (local.set $index (i32.rem_u (local.get $byte) (local.get $size)))
    (br_if $again (i32.gt_u (i32.add (i32.sub (local.get $byte) (local.get $index)) (local.get $size)) (i32.const 256))))
  (local.get $index))

(func $random_order (param $list i64) (result i64)
  (local $last i32) (local $pile i32) (local $one i32) (local $other i32) (local $orders i32) (local $index i32) (local $item i64)
  (if (i32.lt_u (local.tee $last (i32.load (i32.wrap_i64 (local.get $list)))) (i32.const 2)) (then (return (local.get $list))))
  (local.set $list (call $list_of (i32.add (i32.wrap_i64 (local.get $list)) (i32.const 8)) (local.get $last)))
  (local.set $pile (i32.add (i32.wrap_i64 (local.get $list)) (i32.const 8)))
  ;; A few things are put in one of their 2, 6 or 24 orders, counted as in a dictionary.
  (if (i32.le_u (local.get $last) (i32.const 4)) (then
    (local.set $orders (i32.and (i32.shr_u (i32.const 0x180602) (i32.shl (i32.sub (local.get $last) (i32.const 2)) (i32.const 3))) (i32.const 255)))
    (local.set $index (call $below (local.get $orders)))
    (loop $next
      (local.set $orders (i32.div_u (local.get $orders) (local.get $last)))
      (local.set $other (i32.add (local.get $pile) (i32.shl (i32.div_u (local.get $index) (local.get $orders)) (i32.const 3))))
      (local.set $index (i32.rem_u (local.get $index) (local.get $orders)))
      (local.set $item (i64.load (local.get $other)))
      (block $done (loop $shift
        (br_if $done (i32.eq (local.get $other) (local.get $pile)))
        (i64.store offset=8 (local.tee $other (i32.sub (local.get $other) (i32.const 8))) (i64.load (local.get $other)))
        (br $shift)))
      (i64.store (local.get $pile) (local.get $item))
      (local.set $pile (i32.add (local.get $pile) (i32.const 8)))
      (br_if $next (i32.gt_u (local.tee $last (i32.sub (local.get $last) (i32.const 1))) (i32.const 1))))
    (return (local.get $list))))
  (loop $next
    (local.set $other (i32.add (local.get $pile) (i32.shl (call $below (local.get $last)) (i32.const 3))))
    (local.set $one (i32.add (local.get $pile) (i32.shl (local.tee $last (i32.sub (local.get $last) (i32.const 1))) (i32.const 3))))
    (local.set $item (i64.load (local.get $one)))
    (i64.store (local.get $one) (i64.load (local.get $other)))
    (i64.store (local.get $other) (local.get $item))
    (br_if $next (i32.gt_u (local.get $last) (i32.const 1))))
  (local.get $list))
