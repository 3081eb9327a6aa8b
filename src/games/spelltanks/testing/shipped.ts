import { contentModel } from '../rules/content.ts';

export const { content: shipped } = contentModel.load();
