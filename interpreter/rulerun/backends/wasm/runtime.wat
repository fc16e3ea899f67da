;; The primitives that take more than a few instructions. memory.py says how values are laid out, and the names in
;; braces are addresses that linker.py fills in. Nothing here checks for room: a write past the arena traps.

(global $top (mut i32) (i32.const 0))        ;; the first free byte of the arena
(global $arena (mut i32) (i32.const 0))      ;; its start
(global $steps (mut i64) (i64.const 0))
(global $unwinding (mut i32) (i32.const 0))  ;; 1 after a `stop`, 2 when the game is over
(global $target (mut i64) (i64.const 0))     ;; the depth of the stop, or the winners
(global $reason (mut i64) (i64.const 0))
(global $generation (mut i64) (i64.const 1)) ;; cached results of an earlier one no longer hold
(global $version (mut i64) (i64.const 1))    ;; the same for rules, and it goes up with each change of state
(global $script (mut i32) (i32.const 0))     ;; bytes of chance that come before the stream's
(global $script_end (mut i32) (i32.const 0))

(func $fault (i64.store (i32.const {FAULTED}) (i64.const 1)) (unreachable))

(func $charge (param $steps i64)
  (global.set $steps (i64.add (global.get $steps) (local.get $steps)))
  (if (i64.gt_s (global.get $steps) (i64.load (i32.const {STEP_LIMIT}))) (then (unreachable))))

;; Numbers. One that outgrows 61 bits traps, and Python plays that game.

(func $multiply (param $a i64) (param $b i64) (result i64)
  (if (f64.gt (f64.abs (f64.mul (f64.convert_i64_s (local.get $a)) (f64.convert_i64_s (local.get $b)))) (f64.const 0x1p61))
    (then (unreachable)))
  (i64.mul (local.get $a) (local.get $b)))

(func $modulo (param $a i64) (param $b i64) (result i64) (local $r i64)
  (local.set $r (i64.rem_s (local.get $a) (local.get $b)))
  (select (i64.add (local.get $r) (local.get $b)) (local.get $r)
    (i32.and (i64.ne (local.get $r) (i64.const 0)) (i64.lt_s (i64.xor (local.get $r) (local.get $b)) (i64.const 0)))))

(func $floor_divide (param $a i64) (param $b i64) (result i64) (local $q i64)
  (local.set $q (i64.div_s (local.get $a) (local.get $b)))
  (i64.sub (local.get $q) (i64.extend_i32_u (i32.and
    (i64.ne (i64.mul (local.get $q) (local.get $b)) (local.get $a))
    (i64.lt_s (i64.xor (local.get $a) (local.get $b)) (i64.const 0))))))

;; Lists

(func $new_list (param $length i32) (result i32) (local $list i32)
  (i64.store (local.tee $list (global.get $top)) (i64.extend_i32_u (local.get $length)))
  (global.set $top (i32.add (local.get $list) (i32.add (i32.shl (local.get $length) (i32.const 3)) (i32.const 8))))
  (local.get $list))

;; Copies cells, four at a time, to the top of the arena, where the few too many do no harm.
(func $append (param $from i32) (param $count i32) (local $to i32) (local $end i32)
  (global.set $top (local.tee $end (i32.add (local.tee $to (global.get $top)) (i32.shl (local.get $count) (i32.const 3)))))
  (loop $next
    (v128.store (local.get $to) (v128.load (local.get $from)))
    (v128.store offset=16 (local.get $to) (v128.load offset=16 (local.get $from)))
    (local.set $from (i32.add (local.get $from) (i32.const 32)))
    (br_if $next (i32.lt_u (local.tee $to (i32.add (local.get $to) (i32.const 32))) (local.get $end)))))

(func $list_of (param $from i32) (param $count i32) (result i64) (local $list i32)
  (if (i32.le_s (local.get $count) (i32.const 0)) (then (return (i64.const {EMPTY}))))
  (i64.store (local.tee $list (global.get $top)) (i64.extend_i32_u (local.get $count)))
  (global.set $top (i32.add (local.get $list) (i32.const 8)))
  (call $append (local.get $from) (local.get $count))
  (i64.extend_i32_u (local.get $list)))

(func $slice (param $list i64) (param $start i64) (param $end i64) (result i64)
  (call $list_of
    (i32.wrap_i64 (i64.add (i64.add (local.get $list) (i64.const 8)) (i64.shl (local.get $start) (i64.const 3))))
    (i32.wrap_i64 (i64.sub (local.get $end) (local.get $start)))))

(func $concat (param $one i64) (param $other i64) (result i64) (local $a i32) (local $b i32) (local $list i32)
  (local.set $a (i32.load (i32.wrap_i64 (local.get $one))))
  (local.set $b (i32.load (i32.wrap_i64 (local.get $other))))
  (if (i32.eqz (local.get $a)) (then (return (local.get $other))))
  (if (i32.eqz (local.get $b)) (then (return (local.get $one))))
  (i64.store (local.tee $list (global.get $top)) (i64.extend_i32_u (i32.add (local.get $a) (local.get $b))))
  (global.set $top (i32.add (local.get $list) (i32.const 8)))
  (call $append (i32.add (i32.wrap_i64 (local.get $one)) (i32.const 8)) (local.get $a))
  (call $append (i32.add (i32.wrap_i64 (local.get $other)) (i32.const 8)) (local.get $b))
  (i64.extend_i32_u (local.get $list)))

;; A short list has often only just been written, and is then quicker to copy cell by cell.
(func $with_item (param $list i64) (param $item i64) (result i64) (local $from i32) (local $made i32) (local $to i32) (local $last i32)
  (local.set $last (i32.load (local.tee $from (i32.wrap_i64 (local.get $list)))))
  (i64.store (local.tee $made (global.get $top)) (i64.extend_i32_u (i32.add (local.get $last) (i32.const 1))))
  (local.set $to (i32.add (local.get $made) (i32.const 8)))
  (if (i32.gt_u (local.get $last) (i32.const 8))
    (then
      (global.set $top (local.get $to))
      (call $append (i32.add (local.get $from) (i32.const 8)) (local.get $last))
      (local.set $to (global.get $top)))
    (else
      (local.set $last (i32.add (local.get $to) (i32.shl (local.get $last) (i32.const 3))))
      (block $done (loop $next
        (br_if $done (i32.ge_u (local.get $to) (local.get $last)))
        (i64.store (local.get $to) (i64.load (local.tee $from (i32.add (local.get $from) (i32.const 8)))))
        (local.set $to (i32.add (local.get $to) (i32.const 8)))
        (br $next)))))
  (i64.store (local.get $to) (local.get $item))
  (global.set $top (i32.add (local.get $to) (i32.const 8)))
  (i64.extend_i32_u (local.get $made)))

(func $numbers (param $start i64) (param $end i64) (result i64) (local $list i32) (local $at i32)
  (if (i64.le_s (local.get $end) (local.get $start)) (then (return (i64.const {EMPTY}))))
  (local.set $at (local.tee $list (call $new_list (i32.wrap_i64 (i64.sub (local.get $end) (local.get $start))))))
  (loop $next
    (i64.store (local.tee $at (i32.add (local.get $at) (i32.const 8))) (local.get $start))
    (br_if $next (i64.lt_s (local.tee $start (i64.add (local.get $start) (i64.const 1))) (local.get $end))))
  (i64.extend_i32_u (local.get $list)))

;; Gives the position of the item, or -1.
(func $find (param $list i64) (param $item i64) (param $shape i32) (result i64) (local $at i32) (local $end i32)
  (local.set $at (i32.wrap_i64 (local.get $list)))
  (local.set $end (i32.add (local.get $at) (i32.shl (i32.load (local.get $at)) (i32.const 3))))
  (block $found
    (if (local.get $shape) (then (loop $next
      (if (i32.ge_u (local.get $at) (local.get $end)) (then (return (i64.const -1))))
      (local.set $at (i32.add (local.get $at) (i32.const 8)))
      (br_if $found (call $equal (i64.load (local.get $at)) (local.get $item) (local.get $shape)))
      (br $next))))
    (loop $next
      (if (i32.ge_u (local.get $at) (local.get $end)) (then (return (i64.const -1))))
      (br_if $next (i64.ne (i64.load (local.tee $at (i32.add (local.get $at) (i32.const 8)))) (local.get $item)))))
  (i64.sub (i64.shr_u (i64.sub (i64.extend_i32_u (local.get $at)) (local.get $list)) (i64.const 3)) (i64.const 1)))

;; Shell's sort, of positions by their keys and then by themselves, which keeps equals in order.
(func $sorted_by (param $list i64) (param $key_list i64) (result i64)
  (local $sorted i32) (local $keys i32) (local $end i32) (local $gap i32) (local $i i32) (local $j i32)
  (local $moving i32) (local $other i32) (local $key i64) (local $its i64)
  (local.set $keys (i32.wrap_i64 (local.get $key_list)))
  (local.set $sorted (call $new_list (i32.load (local.get $keys))))
  (local.set $end (i32.shl (i32.load (local.get $keys)) (i32.const 3)))
  (block $done (loop $next
    (br_if $done (i32.ge_u (local.get $i) (local.get $end)))
    (i32.store offset=8 (i32.add (local.get $sorted) (local.get $i)) (local.get $i))
    (local.set $i (i32.add (local.get $i) (i32.const 8)))
    (br $next)))
  (local.set $gap (i32.const 8))
  (block $done (loop $next
    (br_if $done (i32.ge_u (i32.mul (local.get $gap) (i32.const 9)) (local.get $end)))
    (local.set $gap (i32.add (i32.mul (local.get $gap) (i32.const 3)) (i32.const 8)))
    (br $next)))
  (loop $pass
    (local.set $i (local.get $gap))
    (block $done (loop $insert
      (br_if $done (i32.ge_u (local.get $i) (local.get $end)))
      (local.set $moving (i32.load offset=8 (i32.add (local.get $sorted) (local.tee $j (local.get $i)))))
      (local.set $key (i64.load offset=8 (i32.add (local.get $keys) (local.get $moving))))
      (block $placed (loop $shift
        (br_if $placed (i32.lt_u (local.get $j) (local.get $gap)))
        (local.set $other (i32.load offset=8 (i32.add (local.get $sorted) (i32.sub (local.get $j) (local.get $gap)))))
        (local.set $its (i64.load offset=8 (i32.add (local.get $keys) (local.get $other))))
        (br_if $placed (i32.or (i64.lt_s (local.get $its) (local.get $key))
          (i32.and (i64.eq (local.get $its) (local.get $key)) (i32.lt_u (local.get $other) (local.get $moving)))))
        (i32.store offset=8 (i32.add (local.get $sorted) (local.get $j)) (local.get $other))
        (local.set $j (i32.sub (local.get $j) (local.get $gap)))
        (br $shift)))
      (i32.store offset=8 (i32.add (local.get $sorted) (local.get $j)) (local.get $moving))
      (local.set $i (i32.add (local.get $i) (i32.const 8)))
      (br $insert)))
    (br_if $pass (local.tee $gap (i32.div_u (i32.sub (local.get $gap) (i32.const 8)) (i32.const 3)))))
  (local.set $i (local.get $sorted))
  (local.set $end (i32.add (local.get $sorted) (local.get $end)))
  (block $done (loop $next
    (br_if $done (i32.ge_u (local.get $i) (local.get $end)))
    (i64.store offset=8 (local.get $i)
      (i64.load offset=8 (i32.add (i32.wrap_i64 (local.get $list)) (i32.load offset=8 (local.get $i)))))
    (local.set $i (i32.add (local.get $i) (i32.const 8)))
    (br $next)))
  (i64.extend_i32_u (local.get $sorted)))

;; An array is its length, and then its room and the address of its items in 32 bits each.

(func $new_array (result i64) (local $array i32)
  (i64.store (local.tee $array (global.get $top)) (i64.const 0))
  (i32.store offset=8 (local.get $array) (i32.const 12))
  (i32.store offset=12 (local.get $array) (i32.add (local.get $array) (i32.const 16)))
  (global.set $top (i32.add (local.get $array) (i32.const 112)))
  (i64.extend_i32_u (local.get $array)))

(func $widen (param $array i32) (local $items i32) (local $room i32)
  (local.set $items (global.get $top))
  (call $append (i32.load offset=12 (local.get $array)) (local.tee $room (i32.load offset=8 (local.get $array))))
  (i32.store offset=8 (local.get $array) (i32.shl (local.get $room) (i32.const 2)))
  (i32.store offset=12 (local.get $array) (local.get $items))
  (global.set $top (i32.add (local.get $items) (i32.shl (local.get $room) (i32.const 5)))))

(func $freeze (param $array i64) (result i64)
  (call $list_of (i32.load offset=12 (i32.wrap_i64 (local.get $array))) (i32.load (i32.wrap_i64 (local.get $array)))))

;; Comparing and hashing, by shape

(func $equal (param $a i64) (param $b i64) (param $shape i32) (result i32) (local $x i32) (local $y i32) (local $end i32)
  (if (i64.eq (local.get $a) (local.get $b)) (then (return (i32.const 1))))
  (if (i32.eqz (local.get $shape)) (then (return (i32.const 0))))
  (local.set $x (i32.wrap_i64 (local.get $a)))
  (local.set $y (i32.wrap_i64 (local.get $b)))
  (if (i32.or (i32.eqz (local.get $x)) (i32.eqz (local.get $y))) (then (return (i32.const 0))))
  (if (i64.ne (i64.load (local.get $x)) (i64.load (local.get $y))) (then (return (i32.const 0))))
  (local.set $end (i32.add (local.get $x) (i32.sub (call $size (local.get $x) (local.get $shape)) (i32.const 8))))
  (local.set $shape (select (i32.sub (local.get $shape) (i32.const 4)) (i32.const 0) (i32.ge_u (local.get $shape) (i32.const 4))))
  (loop $next
    (if (i32.ge_u (local.get $x) (local.get $end)) (then (return (i32.const 1))))
    (local.set $a (i64.load (local.tee $x (i32.add (local.get $x) (i32.const 8)))))
    (local.set $b (i64.load (local.tee $y (i32.add (local.get $y) (i32.const 8)))))
    (br_if $next (i64.eq (local.get $a) (local.get $b)))
    (if (local.get $shape) (then (br_if $next (call $equal (local.get $a) (local.get $b) (local.get $shape))))))
  (i32.const 0))

;; In bytes, of a list, a text or a placing. A text is filled up to a whole cell with zeros.
(func $size (param $value i32) (param $shape i32) (result i32)
  (if (i32.ge_u (local.get $shape) (i32.const 4))
    (then (return (i32.add (i32.shl (i32.load (local.get $value)) (i32.const 3)) (i32.const 8)))))
  (select (i32.const 32) (i32.and (i32.add (i32.load (local.get $value)) (i32.const 23)) (i32.const -8))
    (i32.eq (local.get $shape) (i32.const 2))))

(func $hash (param $value i64) (param $shape i32) (result i64) (local $at i32) (local $end i32) (local $hash i64)
  (local.set $at (i32.wrap_i64 (local.get $value)))
  (if (i32.or (i32.eqz (local.get $shape)) (i32.eqz (local.get $at))) (then (return (local.get $value))))
  (local.set $end (i32.add (local.get $at) (call $size (local.get $at) (local.get $shape))))
  (local.set $shape (select (i32.sub (local.get $shape) (i32.const 4)) (i32.const 0) (i32.ge_u (local.get $shape) (i32.const 4))))
  (local.set $hash (i64.load (local.get $at)))
  (block $done (loop $next
    (br_if $done (i32.ge_u (local.tee $at (i32.add (local.get $at) (i32.const 8))) (local.get $end)))
    (local.set $value (i64.load (local.get $at)))
    (if (local.get $shape) (then (local.set $value (call $hash (local.get $value) (local.get $shape)))))
    (local.set $hash (i64.add (i64.rotl (i64.mul (local.get $hash) (i64.const 0x9E3779B97F4A7C15)) (i64.const 27)) (local.get $value)))
    (br $next)))
  (local.get $hash))

;; A dictionary is four numbers of 32 bits: how many keys it has, the shift that turns a hash into one of its places,
;; the address of those places, and that of its entries. A place holds the address of an entry: a key and its value.

(func $new_dictionary (result i64) (local $known i32)
  (v128.store (local.tee $known (global.get $top)) (v128.const i64x2 0 0))
  (global.set $top (i32.add (local.get $known) (i32.const 16)))
  (call $make_room (local.get $known) (i32.const 5) (i32.const 0))
  (i64.extend_i32_u (local.get $known)))

(func $make_room (param $known i32) (param $bits i32) (param $shape i32) (local $places i32) (local $entry i32) (local $end i32)
  (local.set $places (global.get $top))
  (local.set $entry (i32.add (local.get $places) (i32.shl (i32.const 4) (local.get $bits))))
  (local.set $end (local.get $places))
  (loop $next
    (v128.store (local.get $end) (v128.const i64x2 0 0))
    (v128.store offset=16 (local.get $end) (v128.const i64x2 0 0))
    (br_if $next (i32.lt_u (local.tee $end (i32.add (local.get $end) (i32.const 32))) (local.get $entry))))
  (global.set $top (local.get $entry))
  (call $append (i32.load offset=12 (local.get $known)) (i32.shl (i32.load (local.get $known)) (i32.const 1)))
  (local.set $end (global.get $top))
  (global.set $top (i32.add (local.get $entry) (i32.shl (i32.const 8) (local.get $bits))))
  (i32.store offset=4 (local.get $known) (i32.sub (i32.const 64) (local.get $bits)))
  (i32.store offset=8 (local.get $known) (local.get $places))
  (i32.store offset=12 (local.get $known) (local.get $entry))
  (block $done (loop $next
    (br_if $done (i32.ge_u (local.get $entry) (local.get $end)))
    (i32.store (call $place_for (local.get $known) (i64.load (local.get $entry)) (local.get $shape)) (local.get $entry))
    (local.set $entry (i32.add (local.get $entry) (i32.const 16)))
    (br $next))))

;; The place that holds a key's entry, or the empty one where it would go.
(func $place_for (param $known i32) (param $key i64) (param $shape i32) (result i32) (local $place i32) (local $entry i32)
  (local.set $place (i32.add (i32.load offset=8 (local.get $known)) (i32.shl
    (i32.wrap_i64 (i64.shr_u
      (i64.mul (if (result i64) (local.get $shape) (then (call $hash (local.get $key) (local.get $shape))) (else (local.get $key)))
               (i64.const 0x9E3779B97F4A7C15))
      (i64.load32_u offset=4 (local.get $known))))
    (i32.const 2))))
  (block $found (loop $next
    (br_if $found (i32.eqz (local.tee $entry (i32.load (local.get $place)))))
    (br_if $found (i64.eq (i64.load (local.get $entry)) (local.get $key)))
    (if (local.get $shape) (then (br_if $found (call $equal (i64.load (local.get $entry)) (local.get $key) (local.get $shape)))))
    (local.set $place (i32.add (local.get $place) (i32.const 4)))
    (if (i32.eq (local.get $place) (i32.load offset=12 (local.get $known))) (then (local.set $place (i32.load offset=8 (local.get $known)))))
    (br $next)))
  (local.get $place))

;; An empty place leads to address 0, where all is zeros.
(func $get (param $known i64) (param $key i64) (param $shape i32) (result i64)
  (i64.load offset=8 (i32.load (call $place_for (i32.wrap_i64 (local.get $known)) (local.get $key) (local.get $shape)))))

(func $set (param $held i64) (param $key i64) (param $value i64) (param $shape i32)
  (local $known i32) (local $place i32) (local $entry i32) (local $count i32) (local $bits i32)
  (local.set $place (call $place_for (local.tee $known (i32.wrap_i64 (local.get $held))) (local.get $key) (local.get $shape)))
  (if (local.tee $entry (i32.load (local.get $place))) (then (i64.store offset=8 (local.get $entry) (local.get $value)) (return)))
  (local.set $entry (i32.add (i32.load offset=12 (local.get $known)) (i32.shl (local.tee $count (i32.load (local.get $known))) (i32.const 4))))
  (i64.store (local.get $entry) (local.get $key))
  (i64.store offset=8 (local.get $entry) (local.get $value))
  (i32.store (local.get $place) (local.get $entry))
  (i32.store (local.get $known) (local.tee $count (i32.add (local.get $count) (i32.const 1))))
  (local.set $bits (i32.sub (i32.const 64) (i32.load offset=4 (local.get $known))))
  (if (i32.eq (i32.shl (local.get $count) (i32.const 1)) (i32.shl (i32.const 1) (local.get $bits)))
    (then (call $make_room (local.get $known) (i32.add (local.get $bits) (i32.const 2)) (local.get $shape)))))

;; With keys that are things of which there are few, each thing has its own place, and these follow the four numbers.
(func $new_counted (param $count i32) (result i64) (local $known i32) (local $at i32) (local $entries i32)
  (local.set $at (local.tee $known (global.get $top)))
  (local.set $entries (i32.add (local.get $known) (i32.and (i32.add (i32.shl (local.get $count) (i32.const 2)) (i32.const 23)) (i32.const -8))))
  (loop $next
    (v128.store (local.get $at) (v128.const i64x2 0 0))
    (v128.store offset=16 (local.get $at) (v128.const i64x2 0 0))
    (br_if $next (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 32))) (local.get $entries))))
  (i32.store offset=12 (local.get $known) (local.get $entries))
  (global.set $top (i32.add (local.get $entries) (i32.shl (local.get $count) (i32.const 4))))
  (i64.extend_i32_u (local.get $known)))

(func $set_counted (param $place i32) (param $known i32) (param $key i32) (param $value i64) (local $entry i32) (local $count i32)
  (if (i32.eqz (local.tee $entry (i32.load offset=16 (local.get $place)))) (then
    (local.set $entry (i32.add (i32.load offset=12 (local.get $known)) (i32.shl (local.tee $count (i32.load (local.get $known))) (i32.const 4))))
    (i64.store (local.get $entry) (i64.extend_i32_u (local.get $key)))
    (i32.store offset=16 (local.get $place) (local.get $entry))
    (i32.store (local.get $known) (i32.add (local.get $count) (i32.const 1)))))
  (i64.store offset=8 (local.get $entry) (local.get $value)))

(func $keys (param $known i64) (result i64) (local $list i32) (local $at i32) (local $entry i32)
  (local.set $at (local.tee $list (call $new_list (i32.load (i32.wrap_i64 (local.get $known))))))
  (local.set $entry (i32.load offset=12 (i32.wrap_i64 (local.get $known))))
  (block $done (loop $next
    (br_if $done (i32.ge_u (local.tee $at (i32.add (local.get $at) (i32.const 8))) (global.get $top)))
    (i64.store (local.get $at) (i64.load (local.get $entry)))
    (local.set $entry (i32.add (local.get $entry) (i32.const 16)))
    (br $next)))
  (i64.extend_i32_u (local.get $list)))

;; Text

(func $end_text (param $text i32) (param $end i32) (param $letters i64) (result i64)
  (i64.store (local.get $end) (i64.const 0))
  (i64.store (local.get $text) (i64.extend_i32_u (i32.sub (local.get $end) (i32.add (local.get $text) (i32.const 16)))))
  (i64.store offset=8 (local.get $text) (local.get $letters))
  (global.set $top (i32.and (i32.add (local.get $end) (i32.const 7)) (i32.const -8)))
  (i64.extend_i32_u (local.get $text)))

(func $join_text (param $pieces i64) (result i64)
  (local $at i32) (local $last i32) (local $piece i32) (local $to i32) (local $done i32) (local $letters i64)
  (local.set $at (i32.wrap_i64 (local.get $pieces)))
  (local.set $last (i32.add (local.get $at) (i32.shl (i32.load (local.get $at)) (i32.const 3))))
  (local.set $to (i32.add (global.get $top) (i32.const 16)))
  (block $joined (loop $next
    (br_if $joined (i32.ge_u (local.get $at) (local.get $last)))
    (local.set $piece (i32.load (local.tee $at (i32.add (local.get $at) (i32.const 8)))))
    (local.set $done (i32.const 0))
    (loop $more
      (v128.store (i32.add (local.get $to) (local.get $done)) (v128.load offset=16 (i32.add (local.get $piece) (local.get $done))))
      (br_if $more (i32.lt_u (local.tee $done (i32.add (local.get $done) (i32.const 16))) (i32.load (local.get $piece)))))
    (local.set $to (i32.add (local.get $to) (i32.load (local.get $piece))))
    (local.set $letters (i64.add (local.get $letters) (i64.load offset=8 (local.get $piece))))
    (br $next)))
  (call $end_text (global.get $top) (local.get $to) (local.get $letters)))

;; Writes a number in decimal, and gives the address after it.
(func $digits (param $number i64) (param $to i32) (result i32) (local $rest i64) (local $end i32)
  (if (i64.lt_s (local.get $number) (i64.const 0)) (then
    (i32.store8 (local.get $to) (i32.const 45))
    (return (call $digits (i64.sub (i64.const 0) (local.get $number)) (i32.add (local.get $to) (i32.const 1))))))
  (local.set $rest (local.get $number))
  (loop $next
    (local.set $to (i32.add (local.get $to) (i32.const 1)))
    (br_if $next (i64.ne (local.tee $rest (i64.div_u (local.get $rest) (i64.const 10))) (i64.const 0))))
  (local.set $end (local.get $to))
  (loop $next
    (i64.store8 (local.tee $to (i32.sub (local.get $to) (i32.const 1)))
      (i64.add (i64.rem_u (local.get $number) (i64.const 10)) (i64.const 48)))
    (br_if $next (i64.ne (local.tee $number (i64.div_u (local.get $number) (i64.const 10))) (i64.const 0))))
  (local.get $end))

(func $number_text (param $number i64) (result i64) (local $start i32) (local $end i32)
  (local.set $end (call $digits (local.get $number) (local.tee $start (i32.add (global.get $top) (i32.const 16)))))
  (call $end_text (global.get $top) (local.get $end) (i64.extend_i32_u (i32.sub (local.get $end) (local.get $start)))))

(func $text_code (param $text i64) (result i64) (local $at i32) (local $end i32) (local $code i32)
  (local.set $at (i32.wrap_i64 (local.get $text)))
  (local.set $end (i32.add (local.get $at) (i32.load (local.get $at))))
  (local.set $code (i32.const -1))
  (block $done (loop $next
    (br_if $done (i32.ge_u (local.get $at) (local.get $end)))
    (local.set $code (i32.xor (i32.shr_u (local.get $code) (i32.const 8)) (i32.load offset={CRC_TABLE}
      (i32.shl (i32.and (i32.xor (local.get $code) (i32.load8_u offset=16 (local.get $at))) (i32.const 255)) (i32.const 2)))))
    (local.set $at (i32.add (local.get $at) (i32.const 1)))
    (br $next)))
  (i64.extend_i32_u (i32.xor (local.get $code) (i32.const -1))))

;; Between turns only the state is alive. It is copied to the top of the arena, with its addresses as they will be
;; once that copy has been moved down to the start.

(func $moved (param $value i64) (param $shape i32) (param $by i64) (result i64) (local $from i32) (local $copy i32) (local $end i32)
  (if (i32.lt_u (local.tee $from (i32.wrap_i64 (local.get $value))) (global.get $arena)) (then (return (local.get $value))))
  (local.set $copy (global.get $top))
  (call $append (local.get $from) (i32.shr_u (call $size (local.get $from) (local.get $shape)) (i32.const 3)))
  (if (i32.gt_u (local.get $shape) (i32.const 4)) (then
    (local.set $end (global.get $top))
    (local.set $from (local.get $copy))
    (block $done (loop $next
      (br_if $done (i32.ge_u (local.tee $from (i32.add (local.get $from) (i32.const 8))) (local.get $end)))
      (i64.store (local.get $from) (call $moved (i64.load (local.get $from)) (i32.sub (local.get $shape) (i32.const 4)) (local.get $by)))
      (br $next)))))
  (i64.sub (i64.extend_i32_u (local.get $copy)) (local.get $by)))

(global $compact_at (mut i32) (i32.const 0))

(func $compact (local $root i32) (local $slot i32) (local $copy i32) (local $size i32)
  (if (i32.lt_u (local.tee $copy (global.get $top)) (global.get $compact_at)) (then (return)))
  (local.set $root (i32.const {ROOTS}))
  (block $done (loop $next
    (br_if $done (i32.eqz (local.tee $slot (i32.load (local.get $root)))))
    (i64.store (local.get $slot) (call $moved (i64.load (local.get $slot)) (i32.load offset=8 (local.get $root))
      (i64.extend_i32_u (i32.sub (local.get $copy) (global.get $arena)))))
    (local.set $root (i32.add (local.get $root) (i32.const 16)))
    (br $next)))
  (memory.copy (global.get $arena) (local.get $copy) (local.tee $size (i32.sub (global.get $top) (local.get $copy))))
  (call $keep_arena (local.get $size)))

(func $keep_arena (param $size i32)
  (global.set $top (i32.add (global.get $arena) (local.get $size)))
  (global.set $compact_at (i32.add (i32.add (global.get $top) (local.get $size)) (i32.const {COMPACT_EVERY})))
  (global.set $version (i64.add (global.get $version) (i64.const 1)))
  (global.set $generation (i64.add (global.get $generation) (i64.const 1))))

;; Starting afresh

(func $reset (param $arena i32)
  (global.set $arena (local.get $arena))
  (call $keep_arena (i32.const 0)))

(func $new_game
  (memory.copy (i32.const {STATE}) (i32.const {FIRST_STATE}) (i32.const {STATE_SIZE}))
  (if (i32.ge_u (global.get $top) (global.get $compact_at)) (then (call $keep_arena (i32.const 0))))
  (global.set $generation (i64.add (global.get $generation) (i64.const {HAS_TILES})))
  (global.set $version (i64.add (global.get $version) (i64.const 1)))
  (global.set $steps (i64.const 0))
  (global.set $unwinding (i32.const 0)))
