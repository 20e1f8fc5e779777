/** An input that `open` has read and hashed, to be validated, inspected and compared without reading it again. */
export declare class Artifact {
    private readonly opaque;
}
