const tile = 12u;
const_assert tile * tile <= 128u;
const_assert tile > 0u && (tile % 8u == 0u);
const_assert all(vec3(1, 2, 3) == vec3(1, 2, 4));
const_assert !true;
const_assert tile;
