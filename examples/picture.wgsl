// Three spheres on a chequered floor, traced with shadows and reflections.
@group(0) @binding(0) var picture: texture_storage_2d<rgba8unorm, write>;

struct Sphere { centre: vec3f, radius: f32, colour: vec3f }
struct Hit { distance: f32, normal: vec3f, colour: vec3f }

const FAR = 1000.0;
const SUN = normalize(vec3f(-3, 5, -2));
const SPHERES = array(
  Sphere(vec3(-2.1, 0.8, 0.2), 0.8, vec3(0.9, 0.15, 0.1)),
  Sphere(vec3(0, 1.1, 1), 1.1, vec3(0.95, 0.7, 0.15)),
  Sphere(vec3(1.9, 0.6, -0.4), 0.6, vec3(0.1, 0.35, 0.9)),
);

fn distance_to(sphere: Sphere, origin: vec3f, direction: vec3f) -> f32 {
  let offset = sphere.centre - origin;
  let along = dot(offset, direction);
  let inside = sphere.radius * sphere.radius - dot(offset, offset) + along * along;
  if inside < 0 || along < 0 { return FAR; }
  return along - sqrt(inside);
}

fn trace(origin: vec3f, direction: vec3f) -> Hit {
  var hit = Hit(FAR, vec3(), vec3());
  if direction.y < -0.001 {
    let distance = -origin.y / direction.y;
    let square = vec2i(floor((origin + direction * distance).xz));
    hit = Hit(distance, vec3(0, 1, 0), vec3(0.35 + 0.45 * f32((square.x + square.y) & 1)));
  }
  for (var i = 0; i < 3; i++) {
    let sphere = SPHERES[i];
    let distance = distance_to(sphere, origin, direction);
    if distance < hit.distance {
      hit = Hit(distance, normalize(origin + direction * distance - sphere.centre), sphere.colour);
    }
  }
  return hit;
}

fn light_along(first_direction: vec3f) -> vec3f {
  var origin = vec3f(0, 1.9, -5);
  var direction = first_direction;
  var light = vec3f();
  var share = 1.0;
  for (var bounce = 0; bounce < 3; bounce++) {
    let hit = trace(origin, direction);
    let sky = mix(vec3(0.8, 0.85, 0.9), vec3(0.15, 0.35, 0.8), saturate(direction.y * 2));
    if hit.distance >= FAR { return light + share * sky; }
    origin += direction * hit.distance + hit.normal * 0.001;
    direction -= 2 * dot(direction, hit.normal) * hit.normal;
    let sunlight = saturate(dot(hit.normal, SUN)) * f32(trace(origin, SUN).distance >= FAR);
    let surface = hit.colour * (0.2 + sunlight) + sunlight * pow(saturate(dot(direction, SUN)), 60);
    light += share * mix(sky, surface, exp(hit.distance * hit.distance * -0.002)) * 0.75;
    share *= 0.25;
  }
  return light;
}

@compute @workgroup_size(16, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let size = vec2f(textureDimensions(picture));
  var sum = vec3f();
  for (var sample = 0; sample < 4; sample++) {
    let point = (vec2f(id.xy) + vec2f(vec2(sample % 2, sample / 2)) / 2 - size / 2) / size.x;
    sum += light_along(normalize(vec3(point.x, -point.y - 0.12, 0.65)));
  }
  textureStore(picture, id.xy, vec4(sqrt(sum / 4), 1));
}

fn test_a_ray_meets_the_near_side() -> bool {
  return distance_to(Sphere(vec3(0, 0, 5), 1, vec3()), vec3(), vec3(0, 0, 1)) == 4;
}

fn test_a_ray_to_the_sky_meets_nothing() -> bool {
  return trace(vec3(0, 3, 0), vec3(0, 1, 0)).distance == FAR;
}
