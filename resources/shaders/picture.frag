in vec2 screenUv;

uniform sampler2D picture;

out vec4 fragment;

void main()
{
    fragment = texture(picture, screenUv);
}
