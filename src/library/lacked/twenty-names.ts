/** What C++20 adds to namespace `std`, by header. A trait stands for its `_t` and `_v` forms too. */
export const TWENTY_NAMES: Readonly<Record<string, string>> = {
  span: `span dynamic_extent as_bytes as_writable_bytes`,
  bit: `bit_cast bit_ceil bit_floor bit_width has_single_bit countl_zero countl_one countr_zero countr_one popcount rotl
    rotr endian`,
  array: `to_array`,
  algorithm: `shift_left shift_right lexicographical_compare_three_way`,
  concepts: `same_as derived_from convertible_to common_with common_reference_with integral signed_integral
    unsigned_integral floating_point assignable_from swappable swappable_with destructible constructible_from
    default_initializable move_constructible copy_constructible movable copyable semiregular regular equality_comparable
    equality_comparable_with totally_ordered totally_ordered_with invocable regular_invocable predicate relation
    equivalence_relation strict_weak_order`,
  compare: `partial_ordering weak_ordering strong_ordering is_eq is_neq is_lt is_lteq is_gt is_gteq compare_three_way
    compare_three_way_result three_way_comparable three_way_comparable_with common_comparison_category partial_order
    weak_order strong_order compare_partial_order_fallback compare_weak_order_fallback compare_strong_order_fallback`,
  iterator: `ssize iter_value_t iter_reference_t iter_difference_t iter_rvalue_reference_t iter_common_reference_t
    input_or_output_iterator input_iterator output_iterator forward_iterator bidirectional_iterator
    random_access_iterator contiguous_iterator contiguous_iterator_tag common_iterator counted_iterator move_sentinel
    default_sentinel unreachable_sentinel sentinel_for sized_sentinel_for disable_sized_sentinel_for incrementable
    weakly_incrementable incrementable_traits mergeable permutable sortable projected`,
  type_traits: `remove_cvref type_identity common_reference basic_common_reference is_bounded_array is_unbounded_array
    is_nothrow_convertible is_layout_compatible is_corresponding_member
    is_pointer_interconvertible_base_of is_pointer_interconvertible_with_class unwrap_reference unwrap_ref_decay`,
  utility: `cmp_equal cmp_not_equal cmp_less cmp_greater cmp_less_equal cmp_greater_equal in_range`,
  memory: `to_address construct_at assume_aligned make_unique_for_overwrite make_shared_for_overwrite
    allocate_shared_for_overwrite make_obj_using_allocator uninitialized_construct_using_allocator
    uses_allocator_construction_args destroying_delete`,
  functional: `identity bind_front`,
  numeric: `midpoint lerp`,
  random: `uniform_random_bit_generator`,
  source_location: `source_location`,
  format: `format format_to format_to_n formatted_size formatter vformat make_format_args format_error`,
  syncstream: `osyncstream basic_osyncstream syncbuf basic_syncbuf emit_on_flush noemit_on_flush flush_emit`,
  coroutine: `coroutine_handle coroutine_traits noop_coroutine noop_coroutine_handle noop_coroutine_promise
    suspend_always suspend_never`,
  future: `jthread barrier latch binary_semaphore counting_semaphore stop_token stop_source stop_callback nostopstate`,
  vector: `erase erase_if`,
};
