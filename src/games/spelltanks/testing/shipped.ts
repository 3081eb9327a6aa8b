import { contentModel } from '../rules/content.ts';

export const { content: shipped, bundle } = contentModel.load();
