import {
  CircleGeometry,
  Color,
  type ColorRepresentation,
  Group,
  InstancedMesh,
  MathUtils,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Object3D,
  SphereGeometry,
  Vector3,
  type Vector3Like,
} from "three";
import { type Character, COLOURS } from "../../shared/art/character.ts";
import { bodyParts, type Build, buildOf, frontAt, radiusAt } from "./figure-body.ts";
import { hatParts } from "./figure-kit.ts";
import { model } from "./modelling.ts";
import { PALETTE } from "./palette.ts";

/** The mouth's half-width and depth in m (a frown is negative), and how open the eyes are. */
const MOODS = {
  calm: { width: 0.06, depth: 0.04, eyes: 1 },
  happy: { width: 0.095, depth: 0.11, eyes: 1.08 },
  effort: { width: 0.085, depth: -0.022, eyes: 0.7 },
  surprised: { width: 0.04, depth: -0.085, eyes: 1.25 },
  sad: { width: 0.07, depth: -0.05, eyes: 0.55 },
};
export type Mood = keyof typeof MOODS;

const EYE = { x: 0.11, y: 0.7, width: 0.1, height: 0.12, depth: 0.065 };
const MOUTH_HEIGHT = 0.54;
const SHOULDER_HEIGHT = 0.5;
const ARM_RADIUS = 0.042;
const BLINK_SECONDS = 0.12;
/** The wobble's rate in rad/s, and how fast it dies away per second. */
const WOBBLE_RATE = 24;
const WOBBLE_DECAY = 8;
const PAIR = [-1, 1] as const;
const UP = new Vector3(0, 1, 0);

const point = new Vector3();
const toRoot = new Matrix4();
const pose = new Matrix4();

/**
 * A player's character, in three draw calls. It is 1 m tall without its hat, stands on the origin
 * of `root` and faces +z. Pose it, then call `update` once a frame.
 */
export class Figure {
  /** Place, turn and scale this. */
  readonly root = new Group();
  /** The trunk and head: rotate it to lean, about the soles. `update` sets its scale. */
  readonly trunk = new Group();
  readonly body: Mesh;
  /** Children of `root`, the one at −x first. The arms follow, and a hand can hold a child. */
  readonly hands: readonly Object3D[];
  readonly feet: readonly Object3D[];
  /** Above 1 is tall and thin, and below it is squashed. */
  stretch = 1;
  mood: Mood = "calm";

  #build: Build;
  #mouth = new Mesh(
    new CircleGeometry(1, 10, Math.PI, Math.PI),
    new MeshBasicMaterial({ color: "#5a1f2b" }),
  );
  /** Eyes, arms, hands and feet are all one sphere, drawn at each of these. */
  #blobs: { place: Object3D; colour: Color }[] = [];
  #blobMesh: InstancedMesh;
  #eyes: Object3D[];
  #pupils: Object3D[];
  #arms: Object3D[];
  #gaze: Vector3 | null = null;
  #wobble = { size: 0, seconds: 0 };
  #untilBlink = 1 + 3 * Math.random();

  /** `side` gives the shorts their colour and the buckle its mark. */
  constructor(character: Character, side: number) {
    const build = this.#build = buildOf(character);
    const hat = hatParts(character, side).map((piece) =>
      piece.scale(build.hatSize, build.hatSize, build.hatSize).translate(0, build.brim, 0)
    );
    const body = this.body = model([...bodyParts(character, side), ...hat]);
    this.trunk.add(body, this.#mouth);

    this.#eyes = PAIR.map((way) => this.#addEye(way * EYE.x));
    this.#pupils = this.#eyes.map((eye) => this.#addBlob(eye, PALETTE.night, 0.52, 0.52, 0.5));
    for (const pupil of this.#pupils) {
      this.#addBlob(pupil, "#ffffff", 0.3, 0.3, 0.3).position.set(0.3, 0.38, 0.8);
    }
    this.#arms = PAIR.map(() => this.#addBlob(this.root, COLOURS[character.colour].hex, 1, 1, 1));
    this.hands = PAIR.map(() => this.#addLimbEnd(0.085, 0.085, 0.085));
    this.feet = PAIR.map(() => this.#addLimbEnd(0.115, 0.07, 0.17));

    const sphere = new SphereGeometry(1, 12, 8);
    this.#blobMesh = new InstancedMesh(sphere, new MeshLambertMaterial(), this.#blobs.length);
    this.#blobs.forEach(({ colour }, i) => this.#blobMesh.setColorAt(i, colour));
    this.#blobMesh.frustumCulled = false;
    this.root.add(this.trunk, this.#blobMesh);
    this.rest();
    this.update(0);
  }

  /** Puts the hands by the hips and the feet on the ground. */
  rest(): void {
    const hip = radiusAt(this.#build, 0.35);
    PAIR.forEach((way, i) => {
      this.hands[i].position.set(way * (hip + 0.1), 0.3, 0.08);
      this.feet[i].position.set(way * 0.16, 0.06, 0.07);
    });
  }

  /** Has the eyes follow a point of the world; null looks straight ahead. */
  lookAt(target: Vector3Like | null): void {
    this.#gaze = target && (this.#gaze ?? new Vector3()).copy(target);
  }

  /** Sets off a wobble that dies away: −0.3 for a hard landing, 0.2 for a leap. */
  jiggle(size: number): void {
    this.#wobble = { size, seconds: 0 };
  }

  update(elapsed: number): void {
    const seconds = this.#wobble.seconds += elapsed;
    const wobble = this.#wobble.size * Math.cos(WOBBLE_RATE * seconds) *
      Math.exp(-WOBBLE_DECAY * seconds);
    const tall = Math.max(0.2, this.stretch + wobble);
    // The volume stays the same, which is what makes it read as flesh.
    this.trunk.scale.set(1 / Math.sqrt(tall), tall, 1 / Math.sqrt(tall));
    this.trunk.updateWorldMatrix(true, false);
    this.#poseFace(elapsed);
    this.#poseArms();

    this.root.updateMatrixWorld();
    toRoot.copy(this.root.matrixWorld).invert();
    this.#blobs.forEach(({ place }, i) =>
      this.#blobMesh.setMatrixAt(i, pose.multiplyMatrices(toRoot, place.matrixWorld))
    );
    this.#blobMesh.instanceMatrix.needsUpdate = true;
  }

  #poseFace(elapsed: number): void {
    const { width, depth, eyes } = MOODS[this.mood];
    const lip = MOUTH_HEIGHT + Math.min(0, depth);
    const front = frontAt(this.#build, 0, MOUTH_HEIGHT - Math.abs(depth));
    this.#mouth.position.set(0, lip, Math.max(front, frontAt(this.#build, 0, MOUTH_HEIGHT)) + 0.01);
    this.#mouth.scale.set(width, depth, 1);

    this.#untilBlink -= elapsed;
    if (this.#untilBlink < -BLINK_SECONDS) this.#untilBlink = 2 + 3 * Math.random();
    for (const eye of this.#eyes) eye.scale.y = EYE.height * (this.#untilBlink < 0 ? 0.12 : eyes);

    point.set(0, 0, 0);
    if (this.#gaze) this.trunk.worldToLocal(point.copy(this.#gaze)).y -= EYE.y;
    point.normalize().multiplyScalar(0.46);
    for (const pupil of this.#pupils) pupil.position.set(point.x, point.y, 0.62);
  }

  #poseArms(): void {
    this.#arms.forEach((arm, i) => {
      const hand = this.hands[i].position;
      point.set(PAIR[i] * (radiusAt(this.#build, SHOULDER_HEIGHT) - 0.06), SHOULDER_HEIGHT, 0);
      arm.position.lerpVectors(point.applyMatrix4(this.trunk.matrix), hand, 0.5);
      arm.scale.set(ARM_RADIUS, 0.62 * point.subVectors(hand, point).length() + 0.01, ARM_RADIUS);
      arm.quaternion.setFromUnitVectors(UP, point.normalize());
    });
  }

  #addEye(x: number): Object3D {
    const eye = this.#addBlob(this.trunk, "#ffffff", EYE.width, EYE.height, EYE.depth);
    eye.position.set(x, EYE.y, frontAt(this.#build, x, EYE.y) - 0.005);
    eye.rotation.y = MathUtils.degToRad(12) * Math.sign(x);
    return eye;
  }

  /** A glove or a shoe, in an unscaled holder so that what it carries keeps its size. */
  #addLimbEnd(x: number, y: number, z: number): Object3D {
    const holder = new Group();
    this.#addBlob(holder, "#ffffff", x, y, z);
    this.root.add(holder);
    return holder;
  }

  #addBlob(parent: Object3D, colour: ColorRepresentation, ...radii: Radii): Object3D {
    const place = new Object3D();
    place.scale.set(...radii);
    parent.add(place);
    this.#blobs.push({ place, colour: new Color(colour) });
    return place;
  }
}

type Radii = [x: number, y: number, z: number];
