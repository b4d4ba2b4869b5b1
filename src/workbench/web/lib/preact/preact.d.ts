// The build serves Debian's node-preact here. These are the parts that the page uses.
export interface VNode {
  nodeName: string;
}
export function h(tag: string, attributes: object, ...children: unknown[]): VNode;
export function render(node: VNode, parent: Element, old?: Element | null): Element;
