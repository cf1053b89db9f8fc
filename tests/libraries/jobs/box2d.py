"""Box2D: drop a box on the ground. It must fall as the sums of its time steps say, and come to rest on top."""

from math import isclose

STEP, GRAVITY, HEIGHT = 1 / 60, 10, 4
USES = {
    "world": lambda lib, world: world.Step(STEP, 6, 2) is None and world.GetContactCount() == 1,
    "ground": lambda lib, ground: ground.GetFixtureList().GetShape().GetChildCount() == 1,
    "body": lambda lib, body: is_resting(body.GetPosition()) and body.GetWorld().GetBodyCount() == 2,
    "fixture": lambda lib, fixture: fixture.TestPoint(lib.b2Vec2(0, 1)),
    "position": lambda lib, position: is_resting(position),
    "box": lambda lib, box: box.Validate(),
}


def is_resting(position):
    return isclose(position.x, 0, abs_tol=0.01) and isclose(position.y, 1.01, abs_tol=0.01)


def run(lib, explicit):
    gravity = lib.b2Vec2(0, -GRAVITY)
    world = lib.b2World(gravity)
    contacts = []

    class Listener(lib.b2ContactListener):
        def BeginContact(self, contact):
            contacts.append(contact.GetFixtureA().GetDensity() + contact.GetFixtureB().GetDensity())

    listener = Listener()
    world.SetContactListener(listener)

    ground_definition, slab = lib.b2BodyDef(), lib.b2PolygonShape()
    ground_definition.position.Set(0, -10)
    ground = world.CreateBody(ground_definition)
    slab.SetAsBox(50, 10)
    ground.CreateFixture(slab, 0)

    definition, box, fixture_definition = lib.b2BodyDef(), lib.b2PolygonShape(), lib.b2FixtureDef()
    definition.type = lib.b2_dynamicBody
    definition.position.Set(0, HEIGHT)
    body = world.CreateBody(definition)
    box.SetAsBox(1, 1)
    fixture_definition.shape, fixture_definition.density, fixture_definition.friction = box, 1, 0.3
    fixture = body.CreateFixture(fixture_definition)
    assert isclose(body.GetMass(), 4, rel_tol=1e-6)

    for steps in range(1, 121):
        world.Step(STEP, 6, 2)
        position = body.GetPosition()
        if steps <= 40:
            assert isclose(position.y, HEIGHT - GRAVITY * STEP**2 * steps * (steps + 1) / 2, abs_tol=1e-4)
    assert (is_resting(position), contacts) == (True, [1])

    if explicit:
        body.DestroyFixture(fixture)
        world.DestroyBody(body)
        assert (world.GetBodyCount(), world.GetContactCount()) == (1, 0)
        world.close()
    return dict(locals())


def verify():
    """It writes no files."""
