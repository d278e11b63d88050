// From 0 to 1 across the picture, from its top left.
in vec3 position;

out vec2 screenUv;

void main()
{
    screenUv = vec2(position.x, 1.0 - position.y);
    gl_Position = vec4(position.x * 2.0 - 1.0, 1.0 - position.y * 2.0, 1.0, 1.0);
}
